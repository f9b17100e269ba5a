import { SkeletonFrame } from "@/components/shell/page-skeleton";
import { Skeleton } from "@/components/ui/skeleton";

export default function Loading() {
  return (
    <SkeletonFrame className="max-w-[110rem] gap-6">
      <div className="flex gap-6 max-lg:flex-col">
        <div className="space-y-2 lg:w-68">
          <Skeleton className="h-9" />
          <Skeleton className="h-9" />
          <Skeleton className="h-64 rounded-lg" />
        </div>
        <div className="flex-1 space-y-4 pt-1.5">
          <Skeleton className="h-5.5 w-32" />
          <Skeleton className="h-64 rounded-lg" />
        </div>
      </div>
    </SkeletonFrame>
  );
}
