import type { PickedFile } from "./formats.js";

/** Folders that hold no maps, and may hold a great many files. */
const SKIPPED = /^(\.|node_modules$)/;

/** Calls `onDrop` with the files that are dropped anywhere on the page, those in folders included. */
export function listenForDrops(onDrop: (files: PickedFile[]) => void): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    event.preventDefault();
    classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    classList.remove("dropping");
    const lists = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
    });
    void Promise.all(lists).then((files) => onDrop(files.flat()));
  });
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: PickedFile[][] = [];
  // A folder is listed in batches, and an empty one ends it.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.filter(({ name }) => !SKIPPED.test(name)).map(filesIn))));
  }
}
