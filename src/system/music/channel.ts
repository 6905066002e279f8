/** One of a module's four channels: what each cell's note and effect make of a voice's registers, as in ProTracker 2.3D. */
import { FULL_VOLUME } from '../../hardware/paula-limits.ts';
import type { Cell, ModuleSample } from './module.ts';
import { HIGHEST_NOTE, LOWEST_NOTE, noteAt, periodOf } from './periods.ts';

const NO_SOUND = new Int8Array(2);

/** A vibrato or a tremolo. */
class Oscillator {
  phase = 0;
  /** The low two bits choose the wave, and bit 2 keeps the phase at a new note. */
  control = 0;
  #speed = 0;
  #depth = 0;

  restart(): void {
    if (!(this.control & 4)) this.phase = 0;
  }

  /** The next offset. The original takes even a tremolo's ramp from the vibrato's phase. */
  next(parameter: number, shift: number, vibratoPhase: number): number {
    const { phase } = this;
    this.#speed = parameter >> 4 || this.#speed;
    this.#depth = parameter & 15 || this.#depth;
    const [step, shape] = [phase & 31, this.control & 3];
    const ramp = vibratoPhase < 32 ? 8 * step : 255 - 8 * step;
    const wave = shape === 0 ? Math.floor(255 * Math.sin((Math.PI * step) / 32)) : shape === 1 ? ramp : 255;
    this.phase = (phase + this.#speed) & 63;
    return ((wave * this.#depth) >> shift) * (phase < 32 ? 1 : -1);
  }
}

export class Channel {
  /** What Paula is to have once the tick is done. */
  readonly registers = { period: 0, volume: 0, loop: NO_SOUND as Int8Array };
  /** The buffer that this tick starts, if it starts one. */
  started: Int8Array | undefined;
  cell: Cell = { sample: 0, period: 0, effect: 0, parameter: 0 };
  #period = 0;
  #volume = 0;
  #finetune = 0;
  #firstPass: Int8Array = NO_SOUND;
  #offset = 0;
  readonly #slide = { target: 0, isUp: false, speed: 0, isByNotes: false };
  readonly #vibrato = new Oscillator();
  readonly #tremolo = new Oscillator();

  /** The first tick of a row. `sample` is the one that the cell names, if any. */
  begin(cell: Cell, sample: ModuleSample | undefined): void {
    const { effect, parameter } = (this.cell = cell);
    this.started = undefined;
    if (sample) {
      [this.#volume, this.#finetune, this.#firstPass] = [sample.volume, sample.finetune, sample.firstPass];
      this.registers.loop = sample.loop;
    }
    if (cell.period) this.#takeNote(cell);
    if (effect === 9) this.#skip(parameter);
    else if (effect === 0xc) this.#volume = Math.min(parameter, FULL_VOLUME);
    else if (effect === 0xe) this.#extended(0);
    else if (effect < 0xb) this.registers.period = this.#period;
    this.registers.volume = this.#volume;
  }

  /** Any later tick of the row, or any tick of a repeat of it. */
  carryOn(tick: number): void {
    const [{ effect, parameter }, { registers }] = [this.cell, this];
    this.started = undefined;
    if (effect === 0 && parameter) this.#arpeggio([0, parameter >> 4, parameter & 15][tick % 3], tick % 3 === 0);
    else if (effect === 1 || effect === 2) this.#bend(effect === 1, parameter);
    else if (effect === 3 || effect === 5) this.#slideToNote(effect === 3 ? parameter : 0);
    else if (effect === 4 || effect === 6)
      registers.period = this.#period + this.#vibrato.next(effect === 4 ? parameter : 0, 7, this.#vibrato.phase);
    else if (effect === 0xe) this.#extended(tick);
    else if (effect > 6) registers.period = this.#period;
    if (effect === 5 || effect === 6 || effect === 0xa) this.#swell(parameter >> 4 || -(parameter & 15));
    const tremolo = effect === 7 ? this.#tremolo.next(parameter, 6, this.#vibrato.phase) : 0;
    registers.volume = volumeWithin(this.#volume + tremolo);
  }

  #takeNote({ period, effect, parameter }: Cell): void {
    const extended = effect === 0xe ? parameter >> 4 : undefined;
    if (extended === 5) this.#finetune = parameter & 15;
    if (effect === 3 || effect === 5) return this.#aimAt(period);
    // The original applies an offset here, and again after the note has started.
    if (effect === 9) this.#skip(parameter);
    this.#period = periodOf(this.#finetune, noteAt(0, period));
    if (extended === 0xd) return;
    this.#vibrato.restart();
    this.#tremolo.restart();
    this.#start();
  }

  #start(): void {
    this.started = this.#firstPass;
    this.registers.period = this.#period;
  }

  #skip(pages: number): void {
    const bytes = 256 * (this.#offset = pages || this.#offset);
    this.#firstPass = bytes < this.#firstPass.length ? this.#firstPass.subarray(bytes) : this.#firstPass.subarray(0, 2);
  }

  #arpeggio(semitones: number, isRoot: boolean): void {
    const note = noteAt(this.#finetune, this.#period) + semitones;
    this.registers.period = isRoot ? this.#period : periodOf(this.#finetune, note);
  }

  #bend(isUp: boolean, by: number): void {
    this.#period = isUp ? Math.max(this.#period - by, HIGHEST_NOTE) : Math.min(this.#period + by, LOWEST_NOTE);
    this.registers.period = this.#period;
  }

  #swell(by: number): void {
    this.#volume = volumeWithin(this.#volume + by);
  }

  #aimAt(period: number): void {
    const note = noteAt(this.#finetune, period);
    const target = periodOf(this.#finetune, this.#finetune >= 8 && note > 0 ? note - 1 : note);
    this.#slide.target = target === this.#period ? 0 : target;
    this.#slide.isUp = target < this.#period;
  }

  #slideToNote(speed: number): void {
    const slide = this.#slide;
    slide.speed = speed || slide.speed;
    if (!slide.target) return;
    this.#period = slide.isUp
      ? Math.max(this.#period - slide.speed, slide.target)
      : Math.min(this.#period + slide.speed, slide.target);
    if (this.#period === slide.target) slide.target = 0;
    const nearest = periodOf(this.#finetune, noteAt(this.#finetune, this.#period));
    this.registers.period = slide.isByNotes ? nearest : this.#period;
  }

  /** The effects Exy that concern one channel alone. */
  #extended(tick: number): void {
    const { period: note, parameter } = this.cell;
    const [kind, value] = [parameter >> 4, parameter & 15];
    if (kind === 9 && value > 0 && tick % value === 0 && !(tick === 0 && note)) this.#start();
    if (kind === 0xc && tick === value) this.#volume = 0;
    if (kind === 0xd && tick === value && note) this.#start();
    if (tick > 0) return;
    if (kind === 1 || kind === 2) this.#bend(kind === 1, value);
    else if (kind === 3) this.#slide.isByNotes = value > 0;
    else if (kind === 4 || kind === 7) (kind === 4 ? this.#vibrato : this.#tremolo).control = value;
    else if (kind === 5) this.#finetune = value;
    else if (kind === 0xa || kind === 0xb) this.#swell(kind === 0xa ? value : -value);
  }
}

function volumeWithin(volume: number): number {
  return Math.min(Math.max(volume, 0), FULL_VOLUME);
}
