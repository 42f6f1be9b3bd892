import { Table2, Trash2 } from "lucide-preact";
import type { Message } from "mazepress:protocol";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sharedReader } from "../../engine/compiler";
import { removeAt, setAt } from "../../manifest/edits";
import { pathOf, type Scope } from "../../manifest/form";
import { freeName, hasEnding, pathOfNamed, withNamedFile } from "../../manifest/project";
import { addSheet } from "../../manifest/sheets";
import { asYaml, capitalised } from "../../manifest/values";
import { store } from "../../store/store";
import { contentOf } from "../../work/archive";
import { attempt, edit } from "../common/actions";
import { Button, FileButton, IconButton } from "../common/controls";
import { closeDialog, Dialog } from "../common/Dialog";
import { asCsv, gridOfPasted, widthOf, withCells, type Grid } from "../common/grid";
import { InPlace, messagesAt } from "../common/Messages";

const mostMessages = 3;

/** For each activity that is set by fields, the headings of their columns: "Count by" for `count_by`. */
function headingsOfActivities(): string[][] {
  return store.controls.value
    .filter(({ input, replaces }) => input.widget === "fields" && replaces.length > 0)
    .map(({ input }) => input.fields.map(({ name }) => capitalised(name.replaceAll("_", " "))));
}

function blankTable(): Grid {
  return [["Week", "Group", "Title", "Words", "Topic", "Level", "Times"]];
}

function suggestedHeadings(): string[] {
  const before = ["Week", "Date", "Group", "Title", "Instructions"];
  const after = ["Puzzle", "Theme", "Difficulty", "Age", "Notes"];
  return [...new Set([...before, ...headingsOfActivities().flat(), ...after])];
}

/** Where the pack's first table is, or else where a new one goes. */
export function scopeOfTable(): Scope {
  const { sheets } = store.outline.peek();
  const found = sheets.findIndex(({ table }) => table !== undefined);
  if (found >= 0) return found;
  return sheets.length === 0 ? "pack" : sheets.length;
}

/** Makes the file the table of that scope, which may be one past the last sheet. */
export function setTable(scope: Scope, name: string, content: Blob, typedIn?: string): void {
  const from = withNamedFile(store.project.peek(), name, content);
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

/** "A" for column 0, and "AA" for column 26. */
function columnName(column: number): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const before = Math.floor(column / letters.length);
  return (before > 0 ? columnName(before - 1) : "") + letters.charAt(column % letters.length);
}

interface Editing {
  grid: Grid;
  /** The number that each row has in its file. */
  numbers: number[];
  /** The file that a change may write over, as the grid holds all of it. */
  file?: string;
}

function useTable(scope: Scope): [Editing | undefined, (grid: Grid) => void] {
  const value = store.outline.value.valueAt(pathOf(scope, "table"));
  const { files, manifest } = store.project.value;
  const content = typeof value === "string" ? files.get(pathOfNamed(store.project.value, value)) : undefined;
  const [editing, setEditing] = useState<Editing>();
  const written = useRef<Blob | null>(null);
  useEffect(() => {
    if (content === written.current) return;
    let isWanted = true;
    if (value === undefined) setEditing({ grid: blankTable(), numbers: [1] });
    else
      attempt(async () => {
        const request = { manifest, value: asYaml(value) };
        const { rows, numbers } = await sharedReader().ask("table", request, files);
        const isWhole =
          content && typeof value === "string" && hasEnding(value, [".csv"]) && numbers[0] === 1;
        if (isWanted) setEditing({ grid: rows, numbers, file: isWhole ? value : undefined });
      });
    return () => (isWanted = false);
  }, [content, JSON.stringify(value)]);

  const change = (grid: Grid): void => {
    const file = editing?.file ?? freeName(store.project.peek(), "weeks.csv");
    setEditing({ grid, numbers: grid.map((_, row) => row + 1), file });
    setTable(scope, file, (written.current = new Blob([asCsv(grid)])), "table");
  };
  return [editing, change];
}

interface CellsProps extends Editing {
  said: Message[];
  onChange: (grid: Grid) => void;
}

function Cells({ grid, numbers, said, onChange }: CellsProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const columns = Array.from({ length: widthOf(grid) + 1 }, (_, column) => column);
  const hasMistake = (number: number, column: number): boolean =>
    said.some(
      ({ severity, place }) =>
        severity === "error" &&
        place?.arguments.row === number &&
        place.arguments.column === columnName(column),
    );
  const paste = (event: ClipboardEvent, row: number, column: number): void => {
    const cells = gridOfPasted(event.clipboardData?.getData("text") ?? "");
    if (cells.length === 1 && widthOf(cells) === 1) return;
    event.preventDefault();
    // A block that starts at the first heading is a whole new table.
    onChange(row === 0 && column === 0 && cells.length > 1 ? cells : withCells(grid, row, column, cells));
  };
  const move = (event: KeyboardEvent, row: number, column: number): void => {
    const steps: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
    const step = steps[event.key];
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
                      aria-invalid={hasMistake(number, column)}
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
        {suggestedHeadings().map((heading) => (
          <option key={heading} value={heading} />
        ))}
      </datalist>
    </div>
  );
}

export function TableDialog({ scope }: { scope: Scope }): JSX.Element {
  const [editing, change] = useTable(scope);
  const said = messagesAt(scope, "table");
  return (
    <Dialog title="Table of weeks" isWide>
      <p>
        A row for each sheet. Type here, or copy cells in a spreadsheet and paste them. Pasting at the first
        heading replaces the table.
      </p>
      {editing && <Cells {...editing} said={said} onChange={change} />}
      <div aria-live="polite">
        <InPlace messages={said.slice(0, mostMessages)} />
      </div>
      <div class="actions">
        <FileButton
          endings={store.form.value.control("table")?.input.files ?? []}
          onChosen={([file]) =>
            attempt(async () =>
              setTable(scope, freeName(store.project.peek(), file.name), await contentOf(file)),
            )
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
      onClick={() => (store.dialog.value = <TableDialog scope={scope ?? scopeOfTable()} />)}
    />
  );
}
