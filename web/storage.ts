// What outlasts the page: the browser's storage, which may be refused or full, and files.
import { make } from "./dom";

export class Store {
  private readonly known = new Map<string, string | null>();

  /** Many pages may share one storage, as they do on itch.io, so each has a name. */
  constructor(private readonly name: string) {}

  private read(key: string): string | null {
    try {
      return localStorage.getItem(`emobet/${this.name}/${key}`);
    } catch {
      return null;
    }
  }

  get(key: string): string | null {
    const value = this.read(key);

    this.known.set(key, value);
    return value;
  }

  /** What another tab has put there since this one last looked or wrote; or null. */
  newer(key: string): string | null {
    const value = this.read(key);

    return value === this.known.get(key) ? null : value;
  }

  /** False if the browser would not keep it. */
  set(key: string, value: string): boolean {
    try {
      localStorage.setItem(`emobet/${this.name}/${key}`, value);
      this.known.set(key, value);
      return true;
    } catch {
      return false;
    }
  }
}

export function download(name: string, text: string): void {
  // Some browsers read the file only after they have asked where to put it, so it is never revoked.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));

  make("a", { href, download: name }).click();
}

export function pickFile(take: (text: string) => void): void {
  const input = make("input", { type: "file" });

  input.addEventListener("change", () => void input.files?.[0]?.text().then(take));
  input.click();
}
