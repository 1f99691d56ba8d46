/** A table as a person wrote it. In a cell, `[[2d6]]` is inline dice and `[[Name or id]]` a link. Rows with the very same range both apply. */
export interface EditableTable {
  title: string;
  dice: string;
  columns: string[];
  rows: { min: number; max: number; cells: string[] }[];
  deck: boolean;
  /** What links in its file call it, such as a Markdown ^id. */
  alias?: string;
}

export type EditableRow = EditableTable['rows'][number];

export interface ImportedTable {
  table: EditableTable;
  /** What the importer changed, skipped or was unsure of, with the row numbers. */
  notes: string[];
  /** Whether a sheet's first row was read as its header. Absent if the format leaves no doubt. */
  header?: boolean;
}
