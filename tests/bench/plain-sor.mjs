/**
 * The baseline for the tank's solve: in-place Gauss-Seidel with over-relaxation, on typed arrays.
 * It is given every fair advantage: no branches in its loop, and its best weight and sweep count found in advance.
 * It runs in the page, so it uses nothing from outside itself.
 */
export function plainSor() {
  /**
   * A closed box with one Gaussian push. Cells lie inside a border of zero pressure that no flow reaches.
   * @param {number} size
   * @param {number} weight
   * @param {number} sweeps
   */
  function load(size, weight, sweeps) {
    const stride = size + 2;
    const [u, v, pressure, source, gain] = Array.from({ length: 5 }, () => new Float32Array(stride * stride));
    const walls = (/** @type {number} */ at) => Number(at === 1) + Number(at === size);

    function prepare() {
      v.fill(0);
      for (let y = 1; y <= size; y++) {
        for (let x = 1; x <= size; x++) {
          const [across, down] = [(x - 1) / size - 0.4, (y - 0.5) / size - 0.5];
          u[y * stride + x] = x === 1 ? 0 : Math.exp(-(across * across + down * down) / 0.05 ** 2);
          gain[y * stride + x] = 1 / (4 - walls(x) - walls(y));
        }
      }
    }

    function begin() {
      pressure.fill(0);
      for (let y = 1; y <= size; y++) {
        for (let i = y * stride + 1, end = i + size; i < end; i++) source[i] = u[i] - u[i + 1] + v[i] - v[i + stride];
      }
    }

    function sweep() {
      const keep = 1 - weight;
      for (let y = 1; y <= size; y++) {
        // Only the last term waits for the cell before.
        let left = 0;
        for (let i = y * stride + 1, end = i + size; i < end; i++) {
          const share = weight * gain[i];
          left = keep * pressure[i] + share * (source[i] + pressure[i + 1] + pressure[i - stride] + pressure[i + stride]) + share * left;
          pressure[i] = left;
        }
      }
    }

    function finish() {
      for (let y = 1; y <= size; y++) {
        for (let i = y * stride + 2, end = i + size - 1; i < end; i++) u[i] -= pressure[i] - pressure[i - 1];
        for (let i = y * stride + 1, end = i + size; y > 1 && i < end; i++) v[i] -= pressure[i] - pressure[i - stride];
      }
    }

    /** The divergence that the pressure so far would leave. */
    function leftover() {
      let sum = 0;
      for (let y = 1; y <= size; y++) {
        for (let i = y * stride + 1, end = i + size; i < end; i++) {
          sum += (source[i] + pressure[i - 1] + pressure[i + 1] + pressure[i - stride] + pressure[i + stride] - pressure[i] / gain[i]) ** 2;
        }
      }
      return Math.sqrt(sum);
    }

    function repeat() {
      begin();
      for (let done = 0; done < sweeps; done++) sweep();
      finish();
    }

    function sweepsNeeded() {
      prepare();
      begin();
      const goal = 0.01 * leftover();
      let done = 0;
      for (; done < sweeps && leftover() > goal; done++) sweep();
      return done;
    }
    return { prepare, repeat, sweepsNeeded };
  }

  /** @param {number} size */
  function tune(size) {
    let best = { weight: 1, sweeps: 10 * size };
    for (let weight = 1.99; weight > 1.7; weight -= 0.005) {
      const sweeps = load(size, weight, best.sweeps).sweepsNeeded();
      if (sweeps < best.sweeps) best = { weight, sweeps };
    }
    return best;
  }
  return { load, tune };
}
