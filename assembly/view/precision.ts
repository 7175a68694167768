// How lengths are counted, and every tolerance of the kernel, each with its reason.

// Step lengths are whole numbers, so that sums are exact and equal paths really tie. This pair is √2 within 2e-12.
export const ROOT_STRAIGHT: f64 = 470832;
export const ROOT_DIAGONAL: f64 = 665857;
/** The straight step for any other diagonal, which is then exact to ten decimals. */
export const DECIMAL_STRAIGHT: f64 = 1e10;

/** Two sums of the same fractional costs, added in another order, differ by less than this share. */
export const ROUNDING: f64 = 1e-13;
/** Ways that are within this share of each other may be a true tie, even over a very long path. */
export const NEAR_TIE: f64 = 1e-12;
/** A path may pass `maxCost` by this share, so that a cost from a field or a range is a limit that its path meets. */
export const LIMIT_SLACK: f64 = 1e-10;

/**
 * The estimate counts this much more, or less, to decide between nodes of equal f: 2⁻⁴⁰. It is far below any real
 * difference between two paths, and still shows in f for paths of some thousand steps.
 */
export const TIE_SHARE: f64 = 1.0 / 1099511627776;
/** A search counts a cell of cost 0 as this share of the cheapest other cell, 2⁻³⁶, so that it does not wander there. */
export const FLOOR_SHARE: f64 = 1.0 / 68719476736;
/** What a turn costs where turns only break ties, as a share of the whole path: 2⁻⁴², well above its rounding. */
export const TURN_SHARE: f64 = 1.0 / 4398046511104;

/** A step is pruned for a way that is cheaper only if it is so by this share, which no rounding of g can undo. */
export const CLEAR_GAIN: f64 = 1e-5;
/** Where costs differ by more than this factor, rounding in the dear cells can hide real differences in the cheap. */
export const WIDE_SPREAD: f64 = 1000;
/** A diagonal that is this near to one straight step, or to two, lets paths of different shapes tie. */
export const NEARLY_WHOLE: f64 = 1e-3;
