import type { Choice, ClassList, RosterFile } from "mazepress:protocol";
import type { JSX } from "preact";
import { Picker, Tick } from "../common/controls";
import { widthOf } from "../common/grid";

const encodings: Choice[] = [
  { value: "", label: "Unicode (UTF-8)" },
  { value: "windows-1252", label: "Western European" },
  { value: "windows-1250", label: "Central European" },
  { value: "windows-1251", label: "Cyrillic" },
  { value: "windows-1253", label: "Greek" },
  { value: "windows-1254", label: "Turkish" },
  { value: "windows-1256", label: "Arabic" },
  { value: "macintosh", label: "Older Excel for Mac" },
];

interface Props {
  file: RosterFile;
  list: ClassList;
  onChange: (file: RosterFile) => void;
}

/** The top of a class list's file, with the choice of how to read it. */
export function ClassTable({ file, list, onChange }: Props): JSX.Element {
  const { header, rows, name_columns: nameColumns, worksheets } = list;
  const columns = [...Array(widthOf([header, ...rows])).keys()];
  const toggle = (column: number): void => {
    const chosen = nameColumns.includes(column)
      ? nameColumns.filter((other) => other !== column)
      : [...nameColumns, column];
    onChange({ ...file, column: chosen.map((index) => String(index + 1)) });
  };
  return (
    <>
      {worksheets.length > 1 && (
        <Picker
          label="Sheet of the workbook"
          choices={worksheets.toSorted().map((name) => ({ value: name, label: name }))}
          value={worksheets[0] ?? ""}
          onPick={(sheet) => onChange({ ...file, sheet, column: [] })}
        />
      )}
      {worksheets.length === 0 && (rows.length === 0 || file.encoding) && (
        <Picker
          label="The file’s alphabet"
          choices={encodings}
          value={file.encoding ?? ""}
          onPick={(encoding) => onChange({ ...file, encoding })}
        />
      )}
      {header.length > 1 && (
        <Picker
          label="Groups are in"
          choices={[
            { value: "", label: "The column headed Group, if there is one" },
            ...header.filter(Boolean).map((name) => ({ value: name, label: name })),
          ]}
          value={file.group_column ?? ""}
          onPick={(heading) => onChange({ ...file, group_column: heading || undefined })}
        />
      )}
      {columns.length > 1 && (
        <>
          <h3 id="columns-title">Tick the columns that make the name, in order</h3>
          <div class="table" tabIndex={0} role="group" aria-labelledby="columns-title">
            <table>
              <thead>
                <tr>
                  {columns.map((column) => (
                    <th key={column} scope="col">
                      <label>
                        <Tick checked={nameColumns.includes(column)} onTick={() => toggle(column)} />
                        {header[column]?.length ? header[column] : `Column ${column + 1}`}
                        {nameColumns.length > 1 && nameColumns.includes(column) && (
                          <span class="count">{nameColumns.indexOf(column) + 1}</span>
                        )}
                      </label>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row, index) => (
                  <tr key={index}>
                    {columns.map((column) => (
                      <td key={column} dir="auto" class={nameColumns.includes(column) ? "chosen" : ""}>
                        {row[column]}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
    </>
  );
}
