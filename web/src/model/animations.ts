// Runs the animations that a pack gives to things, by the server's clock.
import type { Animation, Animation_Frame, Playback } from "../protocol";

export interface Moment {
  readonly frame: Animation_Frame;
  /** The server's time at which the frame began; nothing while the animation stands still. */
  readonly began: number | undefined;
}

export function momentOf(
  animation: Animation,
  playback: Playback | undefined,
  serverTime: number,
): Moment | undefined {
  const state = playback?.kind;
  const isStopped = state?.case === "stoppedMs";
  const elapsed = isStopped ? Number(state.value) : Math.max(serverTime - Number(state?.value ?? 0), 0);
  const length = animation.frames.reduce((sum, frame) => sum + frame.durationMs, 0);
  let within = animation.loops && length > 0 ? elapsed % length : elapsed;
  for (const frame of animation.frames) {
    if (within < frame.durationMs || frame === animation.frames.at(-1)) {
      return { frame, began: isStopped ? undefined : serverTime - within };
    }
    within -= frame.durationMs;
  }
  return undefined;
}

/** The signals of the frames that began after `since`, and by `until`. */
export function signalsBetween(
  animation: Animation,
  playback: Playback | undefined,
  since: number,
  until: number,
): string[] {
  const signals: string[] = [];
  let at = until;
  for (let count = 0; count < animation.frames.length; count += 1) {
    const moment = momentOf(animation, playback, at);
    if (moment?.began === undefined || moment.began <= since || moment.began > at) break;
    if (moment.frame.signal) signals.unshift(moment.frame.signal);
    if (moment.frame === animation.frames[0] && !animation.loops) break;
    at = moment.began - 0.5;
  }
  return signals;
}
