import { Shapes, Sparkles } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FileDrop } from "@/components/ui/file-drop";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Segmented } from "@/components/ui/segmented";
import { useAction } from "@/components/ui/use-action";
import { onSubmitKeys } from "../keys";
import { webAddress } from "../parameters/form-values";
import { useStudio } from "../studio-context";

export interface PictureRequest {
  source?: "artwork" | "generated";
  direction?: string;
  uploadIds?: string[];
  imageUrls?: string[];
}

interface PictureSourceProps {
  imageService: boolean;
  /** Whether it is for a whole set, which can take several files. */
  several?: boolean;
  onRequest: (request: PictureRequest) => Promise<unknown>;
}

const WAYS = [
  { value: "artwork", label: "Artwork" },
  { value: "generated", label: "Generate" },
  { value: "upload", label: "Upload" },
  { value: "url", label: "URL" },
] as const;

/** The ways to get a picture. When one fails, the others are beside its error. */
export function PictureSource({ imageService, several, onRequest }: PictureSourceProps) {
  const { upload } = useStudio();
  const ways = WAYS.filter(({ value }) => (value !== "generated" || imageService) && (value !== "upload" || upload));
  const [way, setWay] = useState<(typeof WAYS)[number]["value"]>(imageService ? "generated" : "artwork");
  const [direction, setDirection] = useState("");
  const [address, setAddress] = useState("");
  const { run, pending, error } = useAction(async (request: PictureRequest, files: File[] = []) => {
    const uploadIds = upload && files.length > 0 ? await Promise.all(files.map(upload)) : undefined;
    await onRequest({ ...request, uploadIds });
  });
  const generate = () => run({ source: "generated", direction: direction.trim() || undefined });
  const fetchAddress = () => address.trim() && run({ imageUrls: [webAddress(address)] });

  return (
    <div className="flex flex-col gap-4">
      <Segmented label="Where the picture comes from" className="w-full" value={way} options={ways} onChange={setWay} />
      {way === "artwork" && (
        <>
          <p className="text-muted-foreground">Shapes in the brand’s colours, different each time.</p>
          <Button pending={pending} onClick={() => run({ source: "artwork" })}>
            <Shapes />
            Draw new artwork
          </Button>
        </>
      )}
      {way === "generated" && (
        <>
          <Field
            label="What to show"
            aside="Optional"
            hint="The image service charges for each picture, and can take a minute or two."
          >
            <Input
              dir="auto"
              maxLength={500}
              value={direction}
              onChange={({ target }) => setDirection(target.value)}
              onKeyDown={onSubmitKeys(generate)}
            />
          </Field>
          <Button pending={pending} onClick={generate}>
            <Sparkles />
            {several ? "Generate images" : "Generate an image"}
          </Button>
        </>
      )}
      {way === "upload" && (
        <FileDrop
          label={several ? "Choose or drop pictures" : "Choose or drop a picture"}
          hint="Cropped around the subject"
          accept="image/*"
          multiple={several}
          pending={pending}
          onFiles={(files) => run({}, files)}
        />
      )}
      {way === "url" && (
        <>
          <Field label="Picture’s URL" hint="It is cropped around the subject.">
            <Input
              type="url"
              placeholder="https://example.com/photo.jpg"
              value={address}
              onChange={({ target }) => setAddress(target.value)}
              onKeyDown={onSubmitKeys(fetchAddress)}
            />
          </Field>
          <Button disabled={!address.trim()} pending={pending} onClick={fetchAddress}>
            Use this picture
          </Button>
        </>
      )}
      {pending && <Progress label="Making the pictures" />}
      <ErrorNotice error={error} />
    </div>
  );
}
