import { Table2, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sharedReader } from "../engine/compiler";
import type { Message } from "../engine/protocol";
import { pathOf, type Scope } from "../manifest/form";
import { removeAt, setAt } from "../manifest/edits";
import { addSheet } from "../manifest/sheets";
import { asYaml } from "../manifest/values";
import { asCsv, gridOfPasted, widthOf, withCells, type Grid } from "../work/grid";
import { project } from "../work/history";
import { freeName, hasEnding, pathOfNamed, withFile } from "../work/project";
import { attempt, edit } from "./actions";
import { Button, FileButton, IconButton } from "./buttons";
import { closeDialog, Dialog } from "./Dialog";
import { contentOf } from "./intake";
import { MessageText } from "./Messages";
import { dialog, form, messages, outline } from "./state";

const blank: Grid = [["Week", "Group", "Title", "Words", "Times", "Multiples of"]];
const headings = [
  "Week",
  "Date",
  "Group",
  "Title",
  "Instructions",
  "Words",
  "Clues",
  "Count by",
  "Times",
  "Add to",
  "Subtract from",
  "Divide by",
  "Multiples of",
  "Bonds to",
  "Letter",
  "Right",
  "Wrong",
  "Puzzle",
  "Theme",
  "Difficulty",
  "Age",
  "Notes",
];

/** Where the pack's first table is, or else where a new one goes. */
export function scopeOfTable(): Scope {
  const { sheets } = outline.peek();
  const found = sheets.findIndex(({ table }) => table !== undefined);
  if (found >= 0) return found;
  return sheets.length === 0 ? "pack" : sheets.length;
}

/** Makes the file the table of that scope, which may be one past the last sheet. */
export function setTable(scope: Scope, name: string, content: Blob, typedIn?: string): void {
  const from = withFile(project.peek(), pathOfNamed(project.peek(), name), content);
  edit(
    (old) => {
      if (scope === old.sheets.length) return addSheet(old, { table: name });
      // The size of the one maze that it replaces would not suit its lessons.
      const isFirst = scope === "pack" && old.valueAt(["table"]) === undefined;
      return setAt(isFirst ? removeAt(old, ["grid"]) : old, pathOf(scope, "table"), name);
    },
    { from, typedIn },
  );
}

function columnName(column: number): string {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26))
  );
}

interface Editing {
  grid: Grid;
  /** Of each row in its file. */
  numbers: number[];
  /** The file that a change may write over, as the grid holds all of it. */
  file?: string;
}

function useTable(scope: Scope): [Editing | undefined, (grid: Grid) => void] {
  const value = outline.value.valueAt(pathOf(scope, "table"));
  const { files, manifest } = project.value;
  const content = typeof value === "string" ? files.get(pathOfNamed(project.value, value)) : undefined;
  const [editing, setEditing] = useState<Editing>();
  const written = useRef<Blob | null>(null);
  useEffect(() => {
    if (content === written.current) return;
    let isWanted = true;
    if (value === undefined) setEditing({ grid: blank, numbers: [1] });
    else
      attempt(async () => {
        const { rows, numbers } = await sharedReader().ask(
          "table",
          { manifest, value: asYaml(value) },
          files,
        );
        const isWhole =
          content && typeof value === "string" && hasEnding(value, [".csv"]) && numbers[0] === 1;
        if (isWanted) setEditing({ grid: rows, numbers, file: isWhole ? value : undefined });
      });
    return () => (isWanted = false);
  }, [content, JSON.stringify(value)]);

  const change = (grid: Grid): void => {
    const file = editing?.file ?? freeName(project.peek(), "weeks.csv");
    setEditing({ grid, numbers: grid.map((_, row) => row + 1), file });
    setTable(scope, file, (written.current = new Blob([asCsv(grid)])), "table");
  };
  return [editing, change];
}

function Cells({
  editing: { grid, numbers },
  said,
  onChange,
}: {
  editing: Editing;
  said: Message[];
  onChange: (grid: Grid) => void;
}): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const columns = Array.from({ length: widthOf(grid) + 1 }, (_, column) => column);
  const paste = (event: ClipboardEvent, row: number, column: number): void => {
    const cells = gridOfPasted(event.clipboardData?.getData("text") ?? "");
    if (cells.length === 1 && widthOf(cells) === 1) return;
    event.preventDefault();
    // A block that starts at the first heading is a whole new table.
    onChange(row === 0 && column === 0 && cells.length > 1 ? cells : withCells(grid, row, column, cells));
  };
  const move = (event: KeyboardEvent, row: number, column: number): void => {
    const step = new Map([
      ["Enter", 1],
      ["ArrowDown", 1],
      ["ArrowUp", -1],
    ]).get(event.key);
    if (!step || (row === 0 && event.key !== "Enter")) return;
    event.preventDefault();
    table.current?.rows[row + step]?.querySelectorAll("input")[column]?.focus();
  };
  return (
    <div class="table cells">
      <table ref={table}>
        <tbody>
          {[...grid, []].map((cells, row) => {
            const number = numbers[row] ?? (numbers.at(-1) ?? 0) + 1;
            return (
              <tr key={row}>
                <th scope="row">{number}</th>
                {columns.map((column) => (
                  <td key={column}>
                    <input
                      type="text"
                      dir="auto"
                      autocomplete="off"
                      list={row === 0 ? "table-headings" : undefined}
                      placeholder={row === 0 ? "Heading" : undefined}
                      aria-label={
                        row === 0
                          ? `Heading ${columnName(column)}`
                          : `${grid[0]?.[column] ?? columnName(column)}, row ${number}`
                      }
                      aria-invalid={said.some(
                        ({ severity, message }) =>
                          severity === "error" &&
                          new RegExp(`\\(row ${number}, column ${columnName(column)}\\b`).test(message),
                      )}
                      value={(cells[column] ?? "").replace(/[\n\u2028]/g, "; ")}
                      onInput={({ currentTarget }) =>
                        onChange(withCells(grid, row, column, [[currentTarget.value]]))
                      }
                      onPaste={(event) => paste(event, row, column)}
                      onKeyDown={(event) => move(event, row, column)}
                    />
                  </td>
                ))}
                <td>
                  {row > 0 && row < grid.length && (
                    <IconButton
                      icon={Trash2}
                      label={`Remove row ${number}`}
                      onClick={() => onChange(grid.toSpliced(row, 1))}
                    />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <datalist id="table-headings">
        {headings.map((heading) => (
          <option key={heading} value={heading} />
        ))}
      </datalist>
    </div>
  );
}

export function TableDialog({ scope }: { scope: Scope }): JSX.Element {
  const [editing, change] = useTable(scope);
  const said = messages.value.filter(({ control }) => control?.key === "table" && control.scope === scope);
  return (
    <Dialog title="Table of weeks" isWide>
      <p>
        A row for each sheet. Type here, or copy cells in a spreadsheet and paste them. Pasting at the first
        heading replaces the table.
      </p>
      {editing && <Cells editing={editing} said={said} onChange={change} />}
      <div aria-live="polite">
        {said.slice(0, 3).map((message, index) => (
          <MessageText key={index} message={message} />
        ))}
      </div>
      <div class="actions">
        <FileButton
          endings={form.value.control("table")?.input.files ?? []}
          onChosen={([file]) =>
            attempt(async () => setTable(scope, freeName(project.peek(), file.name), await contentOf(file)))
          }
        >
          Choose a file…
        </FileButton>
        <button class="primary" onClick={closeDialog}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

export function TableButton({ scope, label }: { scope?: Scope; label: string }): JSX.Element {
  return (
    <Button
      icon={Table2}
      class={scope === undefined ? "quiet" : ""}
      label={label}
      onClick={() => (dialog.value = <TableDialog scope={scope ?? scopeOfTable()} />)}
    />
  );
}
