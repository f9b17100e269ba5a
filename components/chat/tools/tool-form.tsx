import { Play } from "lucide-react";
import { useState } from "react";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input, Select, Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { readValue, type Parameter, type ToolInfo } from "@/lib/chat/core";
import { attach } from "../composer/attach";
import { useChat, useSession } from "../session/use-chat";
import { knownIds } from "./known-ids";

const FILE_FIELDS = ["uploadId", "uploadIds", "files"];

interface ParameterFieldProps {
  parameter: Parameter;
  value: string;
  onChange: (value: string) => void;
}

function ParameterField({ parameter, value, onChange }: ParameterFieldProps) {
  const { name, type, description, required } = parameter;
  const choices = type === "boolean" ? ["true", "false"] : parameter.enum;
  const shared = {
    value,
    required: required && !FILE_FIELDS.includes(name),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const placeholder = { object: "{ }", array: parameter.items?.type === "object" ? "[ ]" : "One, two" }[type];
  return (
    <Field label={name} aside={required ? type : `${type}, optional`} hint={description}>
      {choices ? (
        <Select {...shared}>
          <option value="">{required ? "Choose" : "Default"}</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </Select>
      ) : type === "number" || type === "integer" ? (
        <Input type="number" step={type === "integer" ? 1 : "any"} {...shared} />
      ) : (
        <Textarea
          rows={1}
          placeholder={placeholder}
          className="field-sizing-content max-h-48 resize-none"
          {...shared}
        />
      )}
    </Field>
  );
}

/** Runs a tool as a slash command, so that its result and card join the conversation. */
export function ToolForm({ tool, onRun }: { tool: ToolInfo; onRun: () => void }) {
  const session = useSession();
  const project = useProject();
  const isIdle = useChat(({ phase }) => phase === "idle");
  const [values, setValues] = useState(() => knownIds(tool, session.calls));
  const [files, setFiles] = useState<File[]>([]);

  const { run, pending, error } = useAction(async () => {
    const given = tool.parameters.flatMap((parameter) => {
      const text = values[parameter.name];
      return text?.trim() ? [[parameter.name, readValue(text.trim(), parameter)]] : [];
    });
    const attachments = await Promise.all(files.map((file) => attach(project.id, file)));
    const input = given.length > 0 ? JSON.stringify(Object.fromEntries(given)) : "";
    if (await session.send({ message: `/${tool.name} ${input}`, attachments })) onRun();
  });

  return (
    <Form aria-label={`Run ${tool.name}`} className="gap-4" onSubmit={run}>
      {tool.parameters.some(({ name }) => FILE_FIELDS.includes(name)) && (
        <Field label="Choose files" hint="In place of an upload's id or a file's text">
          <input
            type="file"
            multiple
            className="min-w-0 text-muted-foreground file:mr-3 file:h-8 file:rounded-md file:border file:border-input file:bg-card file:px-2.5 file:font-medium file:text-foreground"
            onChange={({ target }) => setFiles([...(target.files ?? [])])}
          />
        </Field>
      )}
      {tool.parameters.map((parameter) => (
        <ParameterField
          key={parameter.name}
          parameter={
            parameter.name === "project" ? { ...parameter, description: `Leave empty for ${project.name}` } : parameter
          }
          value={values[parameter.name] ?? ""}
          onChange={(value) => setValues({ ...values, [parameter.name]: value })}
        />
      ))}
      <ErrorNotice error={error} />
      <Button type="submit" className="self-start" pending={pending} disabled={!isIdle && !pending}>
        <Play />
        Run
      </Button>
    </Form>
  );
}
