import { describe, expect, test } from "vitest";
import { drawn, load, picture, properties, small, tiles, tileset } from "./levels.js";

const collides = (value) => (value === undefined ? "" : properties({ collides: value }));
const COLUMN = "..#.. ..#.. .....";
const ground = drawn("Ground", "11111 11111 11111");
const costsOf = (grid) => [0, 1, 2, 3, 4].map((x) => grid.getCost(x, 0));

test("a property on a layer counts for its tiles", async () => {
  const level = small(
    tileset(tiles({ 3: { collides: true } })) + ground + drawn("W", "..2.. ..2.. .....", "", collides(true)),
  );
  expect(await picture(level, { property: "collides" })).toBe(COLUMN);
});

test("a property counts on a tile object and on a rectangle", async () => {
  const objects = `<object gid="2" x="32" y="16" width="16" height="16"/>
    <object x="32" y="16" width="16" height="16">${collides(true)}</object><object width="80" height="48"/>`;
  const level = small(`${tileset(tiles({ 1: { collides: true } }))}${ground}<objectgroup>${objects}</objectgroup>`);
  expect(await picture(level, { property: "collides" })).toBe(COLUMN);
});

test.each([0, 1, 2, 3, 4, 5].flatMap((first) => [true, false].map((value) => [first, value])))(
  "of object, tile, tileset, layer, group and outer group, number %i decides with %s",
  async (first, value) => {
    const [object, tile, set, layer, group, outer] = [0, 1, 2, 3, 4, 5].map((i) =>
      collides(i < first ? undefined : value === (i === first)),
    );
    const level = small(`${tileset(`${set}<tile id="0">${tile}</tile>`)}
      <group>${outer}<group>${group}<objectgroup>${layer}<object gid="1" y="16">${object}</object></objectgroup></group></group>`);
    expect((await load(level, { property: "collides" })).grid.isBlocked(0, 0)).toBe(value);
  },
);

describe("classes", () => {
  const member = (name, type, value, propertyType) => ({ name, type, value, propertyType });
  const files = {
    "game.tiled-project": JSON.stringify({
      propertyTypes: [
        { name: "Wall", type: "class", members: [member("collides", "bool", true)] },
        { name: "Body", type: "class", members: [member("solid", "bool", true), member("mass", "int", 1)] },
        { name: "Crate", type: "class", members: [member("body", "class", { mass: 9 }, "Body")] },
        { name: "Biome", type: "enum", values: ["a"] },
      ],
    }),
  };
  const project = "game.tiled-project";
  const classed = small(
    tileset(`<tile id="1" type="Wall"/><tile id="2" type="Wall">${collides(false)}</tile>`) +
      drawn("Walls", "1.2.. ..2.. ..3.."),
  );

  test("defaults come from the project, and a tile may override them", async () => {
    expect(await picture(classed, { property: "collides", project }, files)).toBe(COLUMN);
  });

  test("without the project, the error asks for it", async () => {
    await expect(load(classed, { property: "collides" })).rejects.toThrow(
      /"collides" is never true.*"Wall".*as project/,
    );
    await expect(load(classed, { property: "solid" })).rejects.toThrow(/has a property "solid".*as project/);
  });

  test.each([
    drawn("L", "..1.. ..1.. .....", 'class="Wall"'),
    `<group class="Wall">${drawn("L", "..1.. ..1.. .....")}</group>`,
    tileset("", 'class="Wall"') + drawn("L", "..1.. ..1.. ....."),
    ...["type", "class"].map(
      (key) => `<objectgroup><object ${key}="Wall" x="32" width="16" height="32"/></objectgroup>`,
    ),
  ])("anything may have a class (%#)", async (body) => {
    expect(await picture(small(body), { property: "collides", project }, files)).toBe(COLUMN);
  });

  test("a property that is a class is refused, and its members can be named", async () => {
    const body = (inner) =>
      `<properties><property name="body" type="class" propertytype="Body">${inner}</property></properties>`;
    const set = `<tile id="0">${body(properties({ solid: false }))}</tile><tile id="1">${body("")}</tile><tile id="2" type="Crate"/>`;
    const level = small(tileset(set) + drawn("L", "1.2.. ..3.. ....."));
    await expect(load(level, { property: "body" })).rejects.toThrow(
      'is a class. Name one of its members, as in "body.solid"',
    );
    expect(await picture(level, { property: "body.solid", project }, files)).toBe(COLUMN);
  });

  test("a file that is not a project is named", async () => {
    await expect(load(classed, { project: "maps/level.tmx" })).rejects.toThrow(
      'not a Tiled project: its type is "map"',
    );
  });
});

describe("costs", () => {
  test("costProperty alone makes no walls", async () => {
    const level = small(tileset(tiles({ 1: { cost: 3 } })) + drawn("Ground", "12111 11111 11111"));
    expect(costsOf((await load(level, { costProperty: "cost" })).grid)).toEqual([1, 3, 1, 1, 1]);
  });

  test("layers and drawn areas have costs, and a wall keeps the cost under it", async () => {
    const level = small(`${drawn("Mud", "111.. ..... .....", "", properties({ cost: 2 }))}
      <objectgroup name="Areas">
        <object x="32" width="16" height="16"/>
        <object x="15" width="50" height="16">${properties({ cost: 5 })}</object>
        <object x="70" y="8">${properties({ cost: "dear" })}<point/></object>
      </objectgroup>`);
    const { grid } = await load(level, { layer: "Areas", costProperty: "cost" });
    expect(costsOf(grid)).toEqual([2, 5, Infinity, 5, 1]);
    grid.setBlocked(2, 0, false);
    expect(grid.getCost(2, 0)).toBe(5);
  });
});

test("the topmost tile, layer or area with kindProperty gives a cell its kind, and makes no wall", async () => {
  const level = small(`${tileset(tiles({ 1: { terrain: "water" }, 2: { terrain: "" } }))}
    ${drawn("Ground", "12222 11111 11111")}${drawn("Bridge", "..1.3 ..... .....", "", properties({ terrain: "road" }))}
    <objectgroup><object x="48" width="16" height="16">${properties({ terrain: "lava" })}</object></objectgroup>`);
  const { grid } = await load(level, { kindProperty: "terrain" });
  expect([0, 1, 2, 3, 4].map((x) => grid.getKind(x, 0))).toEqual(["ground", "water", "road", "lava", "water"]);
  expect(costsOf(grid)).toEqual([1, 1, 1, 1, 1]);
});
