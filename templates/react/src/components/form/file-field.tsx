import { Field, useField } from "./field";
import type { FieldProps } from "./scope";

export function FileField({ multiple, ...props }: FieldProps & { multiple?: boolean }) {
  // A record holds a file's address at most, which is not something to send back.
  const field = useField<File[]>(
    { ...props, from: null },
    {
      toDraft: () => [],
      parse: (files) => (multiple && files.length > 0 ? files : files[0]),
    },
  );
  return (
    <Field {...field.frame}>
      <input
        {...field.input}
        type="file"
        multiple={multiple}
        onChange={(event) => field.set([...(event.target.files ?? [])])}
        className="control cursor-pointer p-1 text-muted-foreground file:mr-2 file:h-full file:rounded-sm file:bg-muted file:px-2 file:font-medium file:text-foreground"
      />
    </Field>
  );
}
