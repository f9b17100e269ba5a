import { Toaster as Sonner } from "sonner";

export function Toaster() {
  return (
    <Sonner
      toastOptions={{
        unstyled: true,
        classNames: {
          toast: "flex w-full items-start gap-2.5 rounded-lg border bg-popover px-4 py-3 font-sans text-sm shadow-lg",
          icon: "relative flex h-5 shrink-0 items-center [&>svg]:size-4",
          content: "min-w-0 flex-1 wrap-anywhere",
          title: "font-medium",
          description: "text-muted-foreground!",
          actionButton: "link font-medium",
          success: "[&_svg]:text-success",
          warning: "[&_svg]:text-warning",
          error: "[&_svg]:text-danger",
        },
      }}
    />
  );
}
