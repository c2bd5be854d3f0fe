// Plays an animation's clips, and shows each signal as its frame begins.
import { button, fill, h } from "../../ui/dom";
import type { Clip } from "../api";
import type { Bench } from "../bench";

const SIGNALS_SHOWN = 4;

export function clipPreview(bench: Bench, clips: readonly Clip[]): HTMLElement {
  const stage = h("div", "clip-stage");
  const strip = h("div", "clip-frames");
  const signals = h("p", { className: "quiet", role: "log", ariaLabel: "Signals" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let heard: string[] = [];

  const hear = (signal: string) => {
    if (signal) heard = [...heard, signal].slice(-SIGNALS_SHOWN);
    signals.textContent = heard.length > 0 ? `Signals: ${heard.join(", ")}` : "No signal so far.";
  };
  const play = (clip: Clip) => {
    const cells = clip.frames.map((frame) =>
      h(
        "figure",
        "",
        bench.picture(frame),
        h("figcaption", "quiet", `${frame.ms} ms`),
        frame.signal && h("figcaption", "gold", frame.signal),
      ),
    );
    const show = (index: number): void => {
      const frame = clip.frames[index];
      if (!frame) return clip.loops ? show(0) : hear(clip.end_signal);
      fill(stage, bench.picture(frame));
      cells.forEach((cell, at) => (cell.ariaCurrent = String(at === index)));
      hear(frame.signal);
      timer = setTimeout(() => stage.isConnected && show(index + 1), frame.ms);
    };
    clearTimeout(timer);
    heard = [];
    fill(strip, ...cells);
    show(0);
  };
  if (clips[0]) play(clips[0]);
  const choices = clips.map((clip) => button(`Play ${clip.name || "its frames"}`, () => play(clip)));
  return h(
    "section",
    { className: "clips", ariaLabel: "Animation preview" },
    h("div", "row", stage, strip),
    signals,
    h("div", "actions", ...choices),
  );
}
