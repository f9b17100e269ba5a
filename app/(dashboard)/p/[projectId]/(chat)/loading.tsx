import { Skeleton } from "@/components/ui/skeleton";

/** The chat is a layout, so this has to stand in a group above it. */
export default function Loading() {
  const bar = (
    <div className="flex h-13 items-center border-b px-4 sm:px-6">
      <Skeleton className="h-4 w-24" />
    </div>
  );
  return (
    <div role="status" aria-label="Loading" className="flex h-[calc(100dvh-3.5rem)] lg:h-dvh">
      <div className="w-64 border-r max-xl:hidden">
        {bar}
        <Skeleton className="m-3 h-9" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col justify-between">
        {bar}
        <div className="mx-auto w-full max-w-3xl px-4 pb-4 sm:px-6">
          <Skeleton className="h-22 rounded-xl" />
        </div>
      </div>
    </div>
  );
}
