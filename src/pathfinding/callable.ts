/** A class that may also be called as a function. */
export type Callable<Class extends new (...args: never) => object> = Class &
  ((...args: ConstructorParameters<Class>) => InstanceType<Class>);

/**
 * The constructors of `pathfinding` are plain functions. Programs rely on that when they call `JumpPointFinder()`
 * without `new`, and when they inherit with `Grid.call(this, …)`, as code compiled to ES5 does.
 */
export function callable<Class extends new (...args: never) => object>(target: Class): Callable<Class> {
  const proxy = new Proxy(target, {
    apply(_, self: unknown, args): object {
      const made = Reflect.construct(target, args) as object;
      return self instanceof target ? Object.defineProperties(self, Object.getOwnPropertyDescriptors(made)) : made;
    },
  });
  (target.prototype as object).constructor = proxy;
  return proxy as Callable<Class>;
}
