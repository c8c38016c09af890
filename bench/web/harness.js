// Helpers of the benchmark scripts. Each script prints rows as JSON, which `src/harness.rs` reads.

export const reportRow = (work, through, value, unit, extraFields) => console.log(JSON.stringify({ work, through, value, unit, ...extraFields }));

export const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Returns the shortest of five runs of `action`, in milliseconds. */
export function measureBestTime(action) {
  const times = Array.from({ length: 5 }, () => {
    const startTime = performance.now();
    action();
    return performance.now() - startTime;
  });
  return Math.min(...times);
}
