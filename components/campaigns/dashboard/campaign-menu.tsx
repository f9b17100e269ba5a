import { CopyPlus, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { CampaignDetail } from "@/lib/campaigns/results";
import { useStudio } from "../studio-context";
import { campaignPath, campaignsPath } from "./paths";

type Choice = "rename" | "duplicate" | "delete";

interface StepProps {
  /** With it, the step asks for a name. */
  name?: string;
  action: ReactNode;
  destructive?: boolean;
  onSubmit: (name: string) => Promise<unknown>;
}

function Step({ name: firstName, action, destructive, onSubmit }: StepProps) {
  const [name, setName] = useState(firstName ?? "");
  const { run, pending, error } = useAction(onSubmit);
  return (
    <Form onSubmit={() => run(name)}>
      {firstName !== undefined && (
        <Field label="Name">
          <Input dir="auto" required maxLength={100} value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
      )}
      <ErrorNotice error={error} />
      <DialogFooter>
        <Button type="submit" variant={destructive ? "danger" : "primary"} pending={pending}>
          {action}
        </Button>
      </DialogFooter>
    </Form>
  );
}

export function CampaignMenu({ campaign: { campaignId, projectId, name } }: { campaign: CampaignDetail }) {
  const router = useRouter();
  const { write } = useStudio();
  const [chosen, setChosen] = useState<Choice>();
  const dialog = (choice: Choice) => ({ open: chosen === choice, onOpenChange: () => setChosen(undefined) });

  async function rename(newName: string) {
    await write("updateCampaign", { campaignId, name: newName });
    setChosen(undefined);
  }
  async function duplicate(newName: string) {
    const duplicated = await api.campaigns.duplicateCampaign({ campaignId, name: newName });
    toast.success("Campaign duplicated");
    router.push(campaignPath(projectId, duplicated.campaignId));
  }
  async function remove() {
    await api.campaigns.deleteCampaign({ campaignId });
    toast.success("Campaign deleted");
    router.replace(campaignsPath(projectId));
  }

  return (
    <>
      <Menu
        trigger={
          <Button aria-label="More actions" className="w-9 px-0">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem onSelect={() => setChosen("rename")}>
          <Pencil />
          Rename
        </MenuItem>
        <MenuItem onSelect={() => setChosen("duplicate")}>
          <CopyPlus />
          Duplicate
        </MenuItem>
        <MenuSeparator />
        <MenuItem onSelect={() => setChosen("delete")}>
          <Trash2 />
          Delete
        </MenuItem>
      </Menu>
      <Dialog title="Rename campaign" {...dialog("rename")}>
        <Step name={name} action="Rename" onSubmit={rename} />
      </Dialog>
      <Dialog
        title="Duplicate campaign"
        description="The new campaign has the same parameters, copy and ads."
        {...dialog("duplicate")}
      >
        <Step name={`${name} (copy)`} action="Duplicate" onSubmit={duplicate} />
      </Dialog>
      <Dialog
        title={`Delete ${name}?`}
        description="Its copy, images and ads go with it, in every version. This cannot be undone."
        {...dialog("delete")}
      >
        <Step action="Delete campaign" destructive onSubmit={remove} />
      </Dialog>
    </>
  );
}
