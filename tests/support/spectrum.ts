/** Measurements of sound, made without any of the code under test. */

/** In-place radix-2 FFT. */
function fft(real, imaginary) {
  const size = real.length;
  for (let at = 1, reversed = 0; at < size; at++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (at < reversed) [real[at], real[reversed]] = [real[reversed], real[at]];
  }
  for (let span = 1; span < size; span *= 2) {
    for (let k = 0; k < span; k++) {
      const [cos, sin] = [Math.cos((Math.PI * k) / span), -Math.sin((Math.PI * k) / span)];
      for (let even = k; even < size; even += 2 * span) {
        const odd = even + span;
        const [re, im] = [real[odd] * cos - imaginary[odd] * sin, real[odd] * sin + imaginary[odd] * cos];
        [real[odd], imaginary[odd]] = [real[even] - re, imaginary[even] - im];
        real[even] += re;
        imaginary[even] += im;
      }
    }
  }
}

/** Blackman-Harris: its side lobes are 92 dB down. */
function windowed(samples) {
  const cos = (turns, at) => Math.cos((2 * Math.PI * turns * at) / samples.length);
  const weight = (at) => 0.35875 - 0.48829 * cos(1, at) + 0.14128 * cos(2, at) - 0.01168 * cos(3, at);
  return Float64Array.from(samples, (sample, at) => sample * weight(at));
}

/** The amplitude of one frequency. */
export function amplitudeAt(samples, rateHz, hz) {
  let [re, im] = [0, 0];
  windowed(samples).forEach((sample, at) => {
    re += sample * Math.cos((2 * Math.PI * hz * at) / rateHz);
    im += sample * Math.sin((2 * Math.PI * hz * at) / rateHz);
  });
  return (2 * Math.hypot(re, im)) / (0.35875 * samples.length);
}

/** The strongest frequency, and how far below it lies the strongest thing that is not one of its harmonics. */
export function analyse(samples, rateHz) {
  const size = 2 ** Math.floor(Math.log2(samples.length));
  const [real, imaginary] = [windowed(samples.slice(0, size)), new Float64Array(size)];
  fft(real, imaginary);
  const db = Array.from({ length: size / 2 }, (_, bin) => decibels(Math.hypot(real[bin], imaginary[bin])));
  const peak = db.reduce((best, level, bin) => (bin > 4 && level > db[best] ? bin : best), 5);
  const exact = peak + (db[peak - 1] - db[peak + 1]) / (2 * (db[peak - 1] - 2 * db[peak] + db[peak + 1]));
  const strays = db.filter((_, bin) => Math.abs(bin - Math.round(bin / exact) * exact) > 6);
  return { pitchHz: (exact * rateHz) / size, aliasDb: strays.reduce((a, b) => Math.max(a, b)) - db[peak] };
}

export const decibels = (ratio) => 20 * Math.log10(ratio);

export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
