/** Something that happens, and those who want to hear of it. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Until `until` is aborted, if that is given. */
  on(listener: (value: Value) => void, until?: AbortSignal): void {
    this.listeners.add(listener);
    until?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

export function every(ms: number, act: () => void, until: AbortSignal): void {
  const timer = setInterval(act, ms);
  until.addEventListener("abort", () => clearInterval(timer));
}
