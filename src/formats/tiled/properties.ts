import { type Fields, isFields, listField, textField } from "./document.js";

/** Custom properties by name. One whose type is a class holds an object of its members. */
export type Properties = Record<string, unknown>;

/** What can have custom properties: an object, a tile, a tileset, a layer or a group. */
export interface Owner {
  /** As the editor shows it, for messages. */
  label: string;
  className: string;
  /** Its own, over the defaults of its class. */
  properties: Properties;
}

/** The classes of a project. A map holds only the values that differ from their defaults. */
export class Classes {
  private readonly types: Map<string, Fields>;
  private readonly defaults = new Map<string, Properties>();

  constructor(project: Fields) {
    this.types = new Map(listField(project, "propertyTypes").map((type) => [textField(type, "name"), type]));
  }

  /** The members of a class, or none if the project does not have it. */
  defaultsOf(className: string): Properties {
    const type = this.types.get(className);
    if (type && !this.defaults.has(className)) {
      // Ends the descent into a class that holds itself.
      this.defaults.set(className, {});
      this.defaults.set(className, this.propertiesOf({ properties: type.members }));
    }
    return this.defaults.get(className) ?? {};
  }

  /** The properties that are set in `fields`. */
  propertiesOf(fields: Fields): Properties {
    // Before Tiled 1.2, JSON kept properties in an object keyed by name.
    if (isFields(fields.properties)) return fields.properties;
    const list = listField(fields, "properties");
    return Object.fromEntries(list.map((property) => [textField(property, "name"), this.valueIn(property)]));
  }

  /** A tileset, layer or group as the owner of its properties. */
  ownerOf(fields: Fields, label: string): Owner {
    const className = textField(fields, "class");
    return { label, className, properties: { ...this.defaultsOf(className), ...this.propertiesOf(fields) } };
  }

  private valueIn(property: Fields): unknown {
    if (property.type === "list") return listField(property, "value").map((item) => this.valueIn(item));
    // Maps spell it in lower case, and projects do not.
    const className = textField(property, "propertytype") || textField(property, "propertyType");
    return property.type === "class" ? overlay(this.defaultsOf(className), property.value ?? {}) : property.value;
  }
}

function overlay(defaults: unknown, value: unknown): unknown {
  if (!isFields(defaults) || !isFields(value)) return value;
  const members = Object.entries(value).map(([name, member]) => [name, overlay(own(defaults, name), member)] as const);
  return { ...defaults, ...Object.fromEntries(members) };
}

/** The class of a tile or an object. Only Tiled 1.9 saves it as "class". */
export function classOf(fields: Fields): string {
  return textField(fields, "class") || textField(fields, "type");
}

/** The value of a property, or of a member as in "physics.solid"; `undefined` if there is none. */
export function valueOf({ properties }: Owner, name: string): unknown {
  return own(properties, name) ?? name.split(".").reduce(own, properties);
}

function own(properties: unknown, name: string): unknown {
  return isFields(properties) && Object.hasOwn(properties, name) ? properties[name] : undefined;
}
