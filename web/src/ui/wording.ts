// Figures and names as players read them.

export function number(value: number | bigint): string {
  return value.toLocaleString("en");
}

export function gold(value: number | bigint): string {
  return `${number(value)} gold`;
}

export function ounces(hundredths: bigint): string {
  return `${number(Number(hundredths) / 100)} oz`;
}

export function hoursAndMinutes(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(Math.floor(minutes % 60)).padStart(2, "0")}`;
}

export function date(atMs: bigint): string {
  return new Date(Number(atMs)).toLocaleDateString("en", { day: "numeric", month: "short", year: "numeric" });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function matches(name: string, search: string): boolean {
  return name.toLowerCase().includes(search.trim().toLowerCase());
}
