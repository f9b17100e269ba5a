import { useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { type Endpoint, type Given, isComplete, send } from "../../lib/client";
import { textOf } from "../../lib/values";
import { Button } from "../ui/button";
import { useConfirm } from "../ui/confirm";
import { MenuItem } from "../ui/menu";

interface DeleteProps<Input, Output> {
  endpoint: Endpoint<Input, Output>;
  given?: Given<Input>;
  /** What is deleted, for the question that is asked first. */
  name?: unknown;
  /** Where to go afterwards. */
  next?: string;
}

function useDelete<Input, Output>({ endpoint, given, name, next }: DeleteProps<Input, Output>) {
  const confirm = useConfirm();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  async function action() {
    await send(endpoint, given);
    toast.success("Deleted");
    // A page that is about to close must not ask again for the record that is gone.
    void queryClient.invalidateQueries({ refetchType: next ? "none" : "active" });
    if (next) await navigate(next, { replace: true });
  }
  const title = textOf(name) ? `Delete “${textOf(name)}”?` : "Delete this record?";
  return isComplete(given) ? () => confirm({ title, label: "Delete", action }) : undefined;
}

export function DeleteButton<Input, Output>(props: DeleteProps<Input, Output>) {
  const ask = useDelete(props);
  return (
    <Button icon={Trash2} disabled={!ask} onClick={ask}>
      Delete
    </Button>
  );
}

export function DeleteItem<Input, Output>(props: DeleteProps<Input, Output>) {
  const ask = useDelete(props);
  return ask && <MenuItem label="Delete" danger onSelect={ask} />;
}
