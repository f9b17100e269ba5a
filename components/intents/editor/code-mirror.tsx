"use client";

import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from "react";
import type { Problem } from "@/lib/intents/schemas";
import { extensionsFor } from "./extensions";

export interface EditorHandle {
  goToLine: (line: number) => void;
}

interface EditorProps {
  path: string;
  /** With `\n` line ends. */
  text: string;
  /** Without it, the text can be read and copied only. */
  onChange?: (text: string) => void;
  problems?: Problem[];
  handle?: Ref<EditorHandle>;
}

const fromOutside = Annotation.define<boolean>();

/** The part of a line that is not indentation. */
function rangeOf(doc: Text, line = 1) {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return { from: from + text.length - text.trimStart().length, to };
}

export default function CodeMirror({ path, text, onChange, problems, handle }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const readOnly = !onChange;
  const currentText = useEffectEvent(() => text);
  const report = useEffectEvent((changed: string) => onChange?.(changed));

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) report(state.doc.toString());
    });
    const extensions = [extensionsFor(path, readOnly), listener];
    const editor = new EditorView({ parent: parent.current ?? undefined, doc: currentText(), extensions });
    view.current = editor;
    return () => editor.destroy();
  }, [path, readOnly]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === text) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: text },
      annotations: fromOutside.of(true),
    });
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !problems) return;
    const marks = problems.map(({ line, severity, message }) => ({
      ...rangeOf(editor.state.doc, line),
      severity,
      message,
    }));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [problems]);

  useImperativeHandle(handle, () => ({
    goToLine(line) {
      const editor = view.current;
      if (!editor) return;
      const { from } = rangeOf(editor.state.doc, line);
      editor.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      editor.focus();
    },
  }));

  return <div ref={parent} className="h-full" />;
}
