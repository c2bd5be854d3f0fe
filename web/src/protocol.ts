// All of protocol/native/, as tools/web generates it.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { TargetSchema } from "../generated/basics_pb";
import type { RequestSchema } from "../generated/requests_pb";
import type { Update } from "../generated/updates_pb";

export * from "../generated/art_pb";
export * from "../generated/basics_pb";
export * from "../generated/character_pb";
export * from "../generated/commerce_pb";
export * from "../generated/map_pb";
export * from "../generated/requests_pb";
export * from "../generated/session_pb";
export * from "../generated/social_pb";
export * from "../generated/updates_pb";

type ByCase<Oneof> = {
  [Member in Oneof as Member extends { case: infer Case extends string } ? Case : never]: Member extends {
    value: infer Value;
  }
    ? Value
    : never;
};
type RequestInit = Exclude<MessageInitShape<typeof RequestSchema>, { $typeName: string }>;

export type RequestKind = NonNullable<RequestInit["kind"]>;
export type Requests = ByCase<RequestKind>;
export type Updates = ByCase<Update["kind"]>;
export type TargetInit = MessageInitShape<typeof TargetSchema>;
