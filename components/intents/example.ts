import type { OwnFile } from "@/lib/intents/schemas";

/** A small plant shop, with one intent of each kind that becomes code. */
export const EXAMPLE_FILES: OwnFile[] = Object.entries({
  "shop/plant": `semantic_intent:
  name: Plant
  type: SemanticTypeIntent
  meaning: A plant that the nursery sells.
  semantic_properties:
    name:
      type: String
      description: The name on its label.
    price:
      type: double
    light:
      type: enum(sun, shade)
    tags:
      type: List<String>
  semantic_validations:
    - rule: price > 0
      message: A plant must have a price.
`,
  "shop/order_plant": `semantic_intent:
  name: OrderPlantCommand
  type: SemanticCommandIntent
  meaning: Reserves a plant and books its delivery.
  semantic_properties:
    plant:
      type: Plant
    quantity:
      type: int
      default: 1
  semantic_validations:
    - rule: quantity >= 1
      message: Order at least one.
    - A plant that is out of stock cannot be ordered
  dependencies:
    - NurseryApi
`,
  "shop/nursery_api": `semantic_intent:
  name: NurseryApi
  type: SemanticApiIntent
  meaning: The nursery's catalogue and stock.
  semantic_properties:
    operations:
      - name: search
        description: Finds plants by name or tag.
        params:
          - name: query
            type: String
        returns: List<Plant>
      - name: stockOf
        params:
          - name: plant
            type: Plant
        returns: int
  dependencies:
    - Plant
`,
  "ui/plant_tile": `semantic_intent:
  name: PlantTile
  type: SemanticUiIntent
  meaning: One plant in the catalogue, with a button that orders it.
  semantic_properties:
    name:
      type: String
    price:
      type: double
    layout:
      type: Row
      params:
        padding: 12
        spacing: 8
  semantic_interactions:
    - event: Order button pressed
      command: OrderPlantCommand
  dependencies:
    - OrderPlantCommand
    - ShopTokens
`,
  "ui/shop_tokens": `semantic_intent:
  name: ShopTokens
  type: SemanticThemeTokensIntent
  meaning: The shop's look. Colours and fonts come from the project's brand.
  semantic_properties:
    spacing:
      gutter: 16
      section: 32
`,
}).map(([name, content]) => ({ path: `lib/${name}.intent.yaml`, content }));
