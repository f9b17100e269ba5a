"use client";

export { StandaloneProblem as default } from "@/components/shell/problem";
