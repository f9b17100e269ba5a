import { SkeletonFrame } from "@/components/shell/page-skeleton";
import { Skeleton } from "@/components/ui/skeleton";

export default function Loading() {
  return (
    <SkeletonFrame>
      <div className="grid grid-cols-1 gap-8 xl:grid-cols-[minmax(0,1fr)_22rem]">
        {["colours", "preview"].map((column) => (
          <div key={column} className="space-y-4 pt-1.5">
            <Skeleton className="h-5.5 w-24" />
            <Skeleton className="h-75 rounded-lg" />
            <Skeleton className="h-75 rounded-lg" />
          </div>
        ))}
      </div>
    </SkeletonFrame>
  );
}
