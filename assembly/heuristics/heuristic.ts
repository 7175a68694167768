/** An estimate of the rest of the way, in a search's units. It never overestimates, unless the user asks for that. */
export abstract class Heuristic {
  abstract at(x: i32, y: i32): f64;
}
