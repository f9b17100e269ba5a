import { wordSet } from "./identifiers";

export const FLUTTER = "package:flutter/material.dart";

// A number after a slash counts the type's arguments.
const TYPES_BY_LIBRARY = {
  "dart:core": `
    BigInt Comparable/1 Comparator/1 DateTime Duration Enum Error Exception Function Future/1 Invocation Iterable/1
    Iterator/1 List/1 Map/2 MapEntry/2 Never Null Object Pattern Record RegExp Set/1 Sink/1 StackTrace Stopwatch
    Stream/1 String StringBuffer Symbol Type Uri bool double dynamic int num void`,
  "dart:async": `
    Completer/1 FutureOr/1 StreamController/1 StreamSink/1 StreamSubscription/1 StreamTransformer/2 Timer`,
  "dart:collection": "HashMap/2 HashSet/1 LinkedHashMap/2 Queue/1 UnmodifiableListView/1",
  "dart:convert": "Encoding",
  "dart:io": "Directory File FileSystemEntity HttpClient HttpRequest HttpServer WebSocket",
  "dart:math": "Random",
  "dart:typed_data": "ByteBuffer ByteData Float32List Float64List Int32List Uint8List",
  [FLUTTER]: `
    Alignment AlignmentGeometry Animation/1 AnimationController Axis Border BorderRadius BorderSide BoxConstraints
    BoxDecoration BoxFit BoxShadow Brightness BuildContext ButtonStyle ChangeNotifier Color ColorScheme
    CrossAxisAlignment Curve DateTimeRange Decoration EdgeInsets EdgeInsetsGeometry FocusNode FontWeight
    FormFieldValidator/1 GlobalKey/1 Gradient IconData ImageProvider/1 IndexedWidgetBuilder InputDecoration Key
    Listenable Locale MainAxisAlignment Matrix4 Offset PageController PreferredSizeWidget Radius Rect ScrollController
    ShapeBorder Size TabController TextAlign TextDirection TextEditingController TextInputAction TextInputType
    TextOverflow TextStyle TextTheme ThemeData ThemeMode TimeOfDay ValueChanged/1 ValueGetter/1 ValueNotifier/1
    ValueSetter/1 VoidCallback Widget WidgetBuilder`,
  "package:flutter/foundation.dart": "AsyncCallback AsyncValueGetter/1 AsyncValueSetter/1 ValueListenable/1",
};

export const BUILT_IN_TYPES: ReadonlyMap<string, { library: string; arity: number }> = new Map(
  Object.entries(TYPES_BY_LIBRARY).flatMap(([library, types]) =>
    [...wordSet(types)].map((entry) => {
      const [name = entry, arity = "0"] = entry.split("/");
      return [name, { library, arity: Number(arity) }] as const;
    }),
  ),
);

export const isBuiltInType = (name: string) => BUILT_IN_TYPES.has(name);

/** What generated widgets, themes and their tests are made of. */
export const FLUTTER_PARTS = wordSet(`
  Brightness BuildContext Center CircularProgressIndicator Color ColorScheme Column CrossAxisAlignment Divider
  EdgeInsets Expanded FilledButton FontWeight Icon IconButton Icons InkWell ListView MainAxisSize MaterialApp Padding
  Placeholder Row Scaffold SizedBox Spacer Stack StatelessWidget Text TextOverflow TextStyle TextTheme ThemeData
  ThemeMode VerticalDivider VoidCallback Widget Wrap
`);

/** Exports of Flutter and of the test packages that a project's own types are likely to share a name with. */
export const FLUTTER_NAMESAKES = wordSet(`
  Action Actions AppBar Badge Banner Card Checkbox Chip Container Dialog Drawer Element Feedback Flow Focus Form Hero
  Image Intent Interval Material Navigator Notification Overlay Page Path Radio Route Router Shadow Slider SnackBar
  State Step Stepper Switch Tab TabBar Table TextField Theme Title Tooltip View Visibility
`);
export const TEST_NAMESAKES = wordSet("Description Matcher OnPlatform Retry Skip Tags TestFailure TestOn Timeout");
