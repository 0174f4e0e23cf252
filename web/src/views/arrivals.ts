/** What is pasted or dropped on the page. A file is taken on any screen. */
import { enter } from "../state/navigation";
import { scanFile } from "../state/scan";
import { screen } from "../state/puzzle";
import { pasteText, readFile } from "../state/source";
import { isInField } from "./keys";

/** A file without a type is taken for text. */
export function openAnyFile(file: File): Promise<void> {
  enter("setup");
  return file.type.startsWith("image/") ? scanFile(file) : readFile(file);
}

/** Cells copied from a spreadsheet come as a picture too, but their text is surer. */
function takePicture(event: ClipboardEvent): void {
  const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
  if (!file || /\d\t\d/.test(event.clipboardData?.getData("text") ?? "")) return;
  event.preventDefault();
  event.stopPropagation();
  void openAnyFile(file);
}

/** A board may be pasted anywhere but into a field. The editor's cells judge for themselves. */
function takeText(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (screen.value !== "setup" || isInField(event) || !text) return;
  event.preventDefault();
  pasteText(text);
}

function takeDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const file = event.dataTransfer.files.item(0);
  if (file && event.type === "drop") void openAnyFile(file);
}

export function acceptArrivals(): void {
  addEventListener("paste", takePicture, { capture: true });
  addEventListener("paste", takeText);
  addEventListener("dragover", takeDrop);
  addEventListener("drop", takeDrop);
}
