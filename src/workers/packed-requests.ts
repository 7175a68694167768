import type { Request, Terms } from "../finder/request.js";

/** Requests on their way to a worker. Numbers are much quicker to post than objects. */
export interface PackedRequests {
  /** One for each run of requests that share them, as plain queries all do. */
  readonly terms: Terms[];
  /** For each request: the position of its terms, its start, how many goals it has, and those. */
  readonly numbers: Int32Array;
}

export function packRequests(requests: readonly Request[]): PackedRequests {
  const terms: Terms[] = [];
  const numbers: number[] = [];
  for (const request of requests) {
    if (request.terms !== terms.at(-1)) terms.push(request.terms);
    numbers.push(terms.length - 1, request.start, request.goals.length);
    for (const goal of request.goals) numbers.push(goal);
  }
  return { terms, numbers: new Int32Array(numbers) };
}

export function unpackRequests({ terms, numbers }: PackedRequests): Request[] {
  const requests: Request[] = [];
  for (let next = 0; next < numbers.length;) {
    const request = { terms: terms[numbers[next++]], start: numbers[next++], goals: [] as number[] };
    for (let left = numbers[next++]; left > 0; left--) request.goals.push(numbers[next++]);
    requests.push(request);
  }
  return requests;
}
