import { useStudio } from "../studio-context";
import { EditorGroup } from "./picture-editor";
import { PictureSource } from "./picture-source";
import type { Picture } from "./placements";

/** Changes the picture of one image or ad, and nothing else about it. */
export function ReplacePicture({ picture, imageService }: { picture: Picture; imageService: boolean }) {
  const { write } = useStudio();
  const target = { assetId: picture.id, baseVersion: picture.version };
  return (
    <EditorGroup title="Image">
      <PictureSource
        imageService={imageService}
        onRequest={({ uploadIds, imageUrls, ...request }) =>
          write("updateAsset", { ...target, ...request, uploadId: uploadIds?.[0], imageUrl: imageUrls?.[0] })
        }
      />
    </EditorGroup>
  );
}
