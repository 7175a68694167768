/**
 * Dijkstra's algorithm. A state is an object with a `key` and a `cost`, and `expand(state, offer)` offers its
 * successors. Gives the cheapest state for each key in reach, cheapest first.
 */
export function dijkstra(first, expand) {
  const settled = new Map();
  const best = new Map();
  const heap = [first];
  const offer = (state) => {
    if (state.cost >= (best.get(state.key) ?? Infinity)) return;
    best.set(state.key, state.cost);
    push(heap, state);
  };
  while (heap.length > 0) {
    const state = pop(heap);
    if (settled.has(state.key)) continue;
    settled.set(state.key, state);
    expand(state, offer);
  }
  return settled;
}

function push(heap, state) {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].cost > state.cost; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = state;
}

function pop(heap) {
  const [top, last] = [heap[0], heap.pop()];
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
    if (heap[child].cost >= last.cost) break;
    heap[at] = heap[child];
  }
  if (heap.length > 0) heap[at] = last;
  return top;
}
