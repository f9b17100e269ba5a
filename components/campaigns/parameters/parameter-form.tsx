import type { ChangeEvent, ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Checkbox, Input, Select } from "@/components/ui/input";
import { formatOf, KPI_LABELS, PLATFORMS } from "@/lib/campaigns/platforms";
import { AdFormat, BudgetPeriod, PlatformId } from "@/lib/campaigns/schemas";
import { capitalise, goalName, PERIOD_LABELS } from "../labels";
import type { FormValues } from "./form-values";

interface FormProps {
  values: FormValues;
  onChange: (values: FormValues) => void;
}
type TextField = { [Name in keyof FormValues]: string extends FormValues[Name] ? Name : never }[keyof FormValues];

const toggled = <T,>(list: T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

function Group({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 p-5">
      <legend className="float-left mb-3 w-full font-semibold">{legend}</legend>
      <div className="clear-both grid grid-cols-2 gap-4 @lg:grid-cols-6">{children}</div>
    </fieldset>
  );
}

const HALF = "col-span-2 @lg:col-span-3";
const THIRD = "@lg:col-span-2";
const CHOICES = "col-span-full grid grid-cols-2 gap-2 @lg:grid-cols-4";

function PlatformFields({ values, onChange }: FormProps) {
  const { platforms, formats, shares } = values;
  function choose(id: PlatformId) {
    const chosen = toggled(platforms, id);
    const equalShare = String(Math.round(1000 / chosen.length) / 10);
    onChange({ ...values, platforms: chosen, shares: Object.fromEntries(chosen.map((other) => [other, equalShare])) });
  }
  return (
    <Group legend="Platforms">
      <div className={CHOICES}>
        {PlatformId.options.map((id) => (
          <Checkbox key={id} label={PLATFORMS[id].name} checked={platforms.includes(id)} onChange={() => choose(id)} />
        ))}
      </div>
      {platforms.map((id) => (
        <div key={id} className="col-span-full grid grid-cols-2 gap-4">
          <Field label={`${PLATFORMS[id].name} format`}>
            <Select
              value={formatOf(values, id)}
              onChange={({ target }) =>
                onChange({ ...values, formats: { ...formats, [id]: AdFormat.parse(target.value) } })
              }
            >
              {[...new Set([...PLATFORMS[id].formats, formatOf(values, id)])].map((format) => (
                <option key={format} value={format}>
                  {capitalise(format)}
                </option>
              ))}
            </Select>
          </Field>
          {platforms.length > 1 && (
            <Field label={`${PLATFORMS[id].name} share`} aside="%">
              <Input
                type="number"
                min={0}
                max={100}
                value={shares[id] ?? ""}
                onChange={({ target }) => onChange({ ...values, shares: { ...shares, [id]: target.value } })}
              />
            </Field>
          )}
        </div>
      ))}
    </Group>
  );
}

export function ParameterForm({ values, onChange }: FormProps) {
  const bind = (field: TextField) => ({
    value: values[field],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ ...values, [field]: target.value }),
  });
  const currencies = new Set([values.currency, "USD", "EUR", "GBP", ...Intl.supportedValuesOf("currency")]);
  const goalIds = new Set([...Object.keys(KPI_LABELS), ...values.kpis]);
  return (
    <div className="@container divide-y">
      <Group legend="Product">
        <Field label="Name" className={HALF}>
          <Input dir="auto" {...bind("productName")} />
        </Field>
        <Field label="What it is" className={HALF}>
          <Input dir="auto" placeholder="Such as a garden diary app" {...bind("productDescription")} />
        </Field>
        <Field label="Landing page" className={HALF}>
          <Input type="url" placeholder="https://example.com" {...bind("productUrl")} />
        </Field>
        <Field label="Offer" className={HALF}>
          <Input dir="auto" placeholder="Such as 20% off" {...bind("offer")} />
        </Field>
      </Group>
      <PlatformFields values={values} onChange={onChange} />
      <Group legend="Budget and dates">
        <Field label="Amount" className="col-span-2">
          <Input type="number" min={0} step="any" {...bind("amount")} />
        </Field>
        <Field label="Currency" className={THIRD}>
          <Select {...bind("currency")}>
            {[...currencies].map((code) => (
              <option key={code}>{code}</option>
            ))}
          </Select>
        </Field>
        <Field label="Period" className={THIRD}>
          <Select
            value={values.period}
            onChange={({ target }) => onChange({ ...values, period: BudgetPeriod.parse(target.value) })}
          >
            {BudgetPeriod.options.map((period) => (
              <option key={period} value={period}>
                {capitalise(PERIOD_LABELS[period])}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="First day" className={HALF}>
          <Input type="date" {...bind("startDate")} />
        </Field>
        <Field label="Last day" className={HALF}>
          <Input type="date" {...bind("endDate")} />
        </Field>
      </Group>
      <Group legend="Audience">
        <Field label="Who" hint="Separate groups with commas" className={HALF}>
          <Input dir="auto" placeholder="Such as students, new parents" {...bind("demographics")} />
        </Field>
        <Field label="Places" hint="Countries, regions or cities" className={HALF}>
          <Input dir="auto" placeholder="Such as Canada, Berlin" {...bind("location")} />
        </Field>
        <Field label="Gender" className="col-span-2">
          <Select {...bind("gender")}>
            <option value="">Everyone</option>
            <option value="women">Women</option>
            <option value="men">Men</option>
          </Select>
        </Field>
        <Field label="Youngest" className={THIRD}>
          <Input type="number" min={1} max={120} placeholder="18" {...bind("youngest")} />
        </Field>
        <Field label="Oldest" className={THIRD}>
          <Input type="number" min={1} max={120} placeholder="65 and over" {...bind("oldest")} />
        </Field>
      </Group>
      <Group legend="Goals">
        <div className={CHOICES}>
          {[...goalIds].map((id) => (
            <Checkbox
              key={id}
              label={goalName(id)}
              checked={values.kpis.includes(id)}
              onChange={() => onChange({ ...values, kpis: toggled(values.kpis, id) })}
            />
          ))}
        </div>
      </Group>
    </div>
  );
}
