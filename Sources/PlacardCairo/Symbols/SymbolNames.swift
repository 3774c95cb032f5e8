/// How the names of SF Symbols lead to drawings. None of the drawings is Apple's.
enum SymbolNames {
    /// A drawing for what Bootstrap lacks: a shape, which `fill` makes solid, and lines, which cut through it then.
    struct Drawing {
        var shape: String = ""
        var lines: String = ""

        private func path(_ steps: String, _ attributes: String) -> String {
            #"<path d="\#(steps)" \#(attributes) stroke="currentColor" stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round"/>"#
        }

        var outline: String { path(shape + lines, #"fill="none""#) }

        var filled: String {
            guard !shape.isEmpty else { return outline }
            return
                #"<mask id="d"><rect width="16" height="16" fill="white"/><g color="black">\#(path(lines, #"fill="none""#))</g></mask>"#
                + #"<mask id="e" maskUnits="userSpaceOnUse"><rect width="16" height="16" fill="white"/><path d="\#(shape)" fill="black"/></mask>"#
                + #"<g mask="url(#d)">\#(path(shape, ""))</g><g mask="url(#e)">\#(path(lines, #"fill="none""#))</g>"#
        }
    }

    /// Most names are Bootstrap's with hyphens for their dots, once these words are changed.
    static let words: [String: String] = [
        "xmark": "x", "multiply": "x", "checkmark": "check", "minus": "dash", "questionmark": "question",
        "exclamationmark": "exclamation",
        "forward": "right", "backward": "left",
    ]

    /// Without `fill`, which is added wherever Bootstrap has a solid version.
    static let matches: [String: String] = [
        "plus": "plus-lg", "minus": "dash-lg", "xmark": "x-lg", "multiply": "x-lg", "checkmark": "check-lg",
        "questionmark": "question-lg", "exclamationmark": "exclamation-lg", "info": "info-lg",
        "magnifyingglass": "search", "square.and.arrow.up": "box-arrow-up",
        "square.and.arrow.down": "box-arrow-in-down", "arrow.up.arrow.down": "arrow-down-up",
        "arrow.left.arrow.right": "arrow-left-right", "photo": "image", "photo.on.rectangle": "images",
        "photo.on.rectangle.angled": "images", "photo.stack": "images", "ellipsis": "three-dots",
        "calendar": "calendar-week", "checkmark.seal": "patch-check", "seal": "patch-check",
        "checkmark.shield": "shield-check", "lock.shield": "shield-lock", "person.crop.circle": "person-circle",
        "person.crop.square": "person-square", "person.crop.circle.badge.xmark": "person-x",
        "person.crop.circle.badge.checkmark": "person-check", "person.crop.circle.badge.plus": "person-plus",
        "person.badge.plus": "person-plus", "person.2": "people", "person.3": "people", "bolt": "lightning-charge",
        "qrcode": "qr-code", "qrcode.viewfinder": "qr-code-scan", "barcode": "upc", "barcode.viewfinder": "upc-scan",
        "square.and.pencil": "pencil-square", "link": "link-45deg", "arrow.2.squarepath": "repeat",
        "arrow.triangle.2.circlepath": "arrow-repeat", "arrow.2.circlepath": "arrow-repeat",
        "gobackward": "arrow-counterclockwise", "goforward": "arrow-clockwise",
        "arrow.uturn.backward": "arrow-return-left", "flame": "fire", "line.3.horizontal": "list",
        "line.horizontal.3": "list", "line.3.horizontal.decrease": "filter",
        "line.3.horizontal.decrease.circle": "filter-circle", "line.horizontal.3.decrease.circle": "filter-circle",
        "list.bullet": "list-ul", "list.dash": "list-ul", "list.number": "list-ol", "checklist": "list-check",
        "list.bullet.rectangle": "card-list", "list.clipboard": "clipboard", "list.bullet.clipboard": "clipboard",
        "doc": "file-earmark", "document": "file-earmark", "doc.on.doc": "files", "doc.text": "file-earmark-text",
        "doc.plaintext": "file-earmark-text", "doc.richtext": "file-earmark-richtext", "note.text": "card-text",
        "safari": "compass", "rectangle.portrait.and.arrow.right": "box-arrow-right", "sun.min": "brightness-low",
        "sun.max": "sun", "moon.zzz": "moon-stars", "quote.bubble": "chat-quote", "quote.opening": "quote",
        "text.quote": "blockquote-left", "text.alignleft": "text-left", "paperplane": "send", "square.grid.2x2": "grid",
        "square.grid.3x3": "grid-3x3-gap", "shippingbox": "box-seam", "cube": "box", "cube.box": "box",
        "archivebox": "archive", "tray": "inbox", "tray.full": "inboxes", "slider.horizontal.3": "sliders",
        "chart.bar": "bar-chart", "chart.bar.xaxis": "bar-chart-line", "chart.pie": "pie-chart",
        "chart.line.uptrend.xyaxis": "graph-up-arrow", "chart.line.downtrend.xyaxis": "graph-down-arrow",
        "chart.xyaxis.line": "graph-up", "message": "chat", "bubble": "chat", "bubble.left": "chat-left",
        "bubble.right": "chat-right", "text.bubble": "chat-left-text", "captions.bubble": "chat-square-text",
        "ellipsis.bubble": "chat-dots", "bubble.left.and.bubble.right": "chat-dots",
        "bubble.left.and.text.bubble.right": "chat-text", "mappin": "geo-alt", "mappin.and.ellipse": "pin-map",
        "location": "cursor", "location.north": "cursor", "pin": "pin-angle", "server.rack": "hdd-rack",
        "arrowshape.turn.up.left": "reply", "arrowshape.turn.up.right": "forward", "backward": "rewind",
        "forward": "fast-forward", "backward.end": "skip-start", "forward.end": "skip-end", "book.closed": "journal",
        "text.book.closed": "journal-text", "figure": "universal-access", "figure.stand": "universal-access",
        "books.vertical": "journals", "box.truck": "truck", "truck.box": "truck", "number": "hash",
        "chevron.left.forwardslash.chevron.right": "code-slash", "curlybraces": "braces",
        "clock.arrow.circlepath": "clock-history", "timer": "stopwatch", "hourglass": "hourglass-split",
        "face.smiling": "emoji-smile", "gearshape": "gear", "star.leadinghalf.filled": "star-half",
        "star.lefthalf": "star-half", "star.leadinghalf": "star-half", "circle.lefthalf.filled": "circle-half",
        "largecircle.circle": "record-circle", "smallcircle.circle": "record-circle",
        "smallcircle.filled.circle": "record-circle", "sparkles": "stars", "sparkle": "stars",
        "wand.and.stars": "magic", "phone": "telephone", "iphone": "phone", "ipad": "tablet",
        "laptopcomputer": "laptop", "desktopcomputer": "display", "applewatch": "smartwatch", "applelogo": "apple",
        "apple.logo": "apple", "video": "camera-video", "creditcard": "credit-card", "banknote": "cash",
        "dollarsign": "currency-dollar", "eurosign": "currency-euro", "sterlingsign": "currency-pound",
        "yensign": "currency-yen", "bitcoinsign": "currency-bitcoin", "indianrupeesign": "currency-rupee",
        "wallet.pass": "wallet2", "giftcard": "gift", "storefront": "shop", "drop": "droplet", "humidity": "moisture",
        "snowflake": "snow", "cloud.bolt": "cloud-lightning", "cloud.bolt.rain": "cloud-lightning-rain",
        "cloud.heavyrain": "cloud-rain-heavy", "cloud.sun.rain": "cloud-drizzle", "smoke": "clouds", "icloud": "cloud",
        "thermometer.medium": "thermometer-half", "thermometer": "thermometer-half",
        "thermometer.snowflake": "thermometer-snow", "water.waves": "water",
        "car": "car-front", "bus": "bus-front", "tram": "train-front", "airplane.departure": "airplane",
        "airplane.arrival": "airplane", "fuelpump": "fuel-pump", "building.2": "buildings", "building.columns": "bank",
        "graduationcap": "mortarboard", "rosette": "award", "medal": "award", "target": "bullseye", "scope": "bullseye",
        "gauge": "speedometer2", "dial.min": "speedometer", "gamecontroller": "controller",
        "music.note": "music-note-beamed", "music.mic": "mic", "waveform": "soundwave", "waveform.path.ecg": "activity",
        "heart.text.square": "heart-pulse", "speaker": "volume-off", "speaker.slash": "volume-mute",
        "speaker.wave.1": "volume-down", "speaker.wave.2": "volume-up", "speaker.wave.3": "volume-up",
        "hand.thumbsup": "hand-thumbs-up", "hand.thumbsdown": "hand-thumbs-down", "hand.tap": "hand-index",
        "lock.open": "unlock", "paintbrush": "brush", "paintpalette": "palette", "wrench.and.screwdriver": "tools",
        "cup.and.saucer": "cup-hot", "mug": "cup", "pills": "capsule", "cross": "plus-lg", "cross.case": "bandaid",
        "ladybug": "bug", "ant": "bug", "network": "globe2", "antenna.radiowaves.left.and.right": "broadcast",
        "dot.radiowaves.left.and.right": "broadcast", "battery.100": "battery-full", "battery.50": "battery-half",
        "battery.0": "battery", "memorychip": "memory", "internaldrive": "hdd", "externaldrive": "hdd",
        "square.stack": "collection", "rectangle.stack": "collection", "square.stack.3d.up": "stack",
        "tablecells": "table", "textformat": "fonts", "nosign": "slash-circle", "puzzlepiece": "puzzle",
        "ticket": "ticket-perforated", "suitcase": "briefcase", "ruler": "rulers", "flag.checkered": "flag",
        "arrowtriangle.up": "caret-up", "arrowtriangle.down": "caret-down", "arrowtriangle.left": "caret-left",
        "arrowtriangle.right": "caret-right", "arrow.up.left.and.arrow.down.right": "arrows-angle-expand",
        "chevron.up.chevron.down": "chevron-expand", "play.rectangle": "play-btn",
    ]

    static let drawings: [String: Drawing] = [
        "mountain.2": Drawing(shape: "M.8 13 6 3.5l3.2 5.8L11 6.5 15.2 13z", lines: "M9.2 9.3 10.6 12"),
        "cablecar": Drawing(
            shape: "M5 6.5h6a2 2 0 0 1 2 2V13a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8.5a2 2 0 0 1 2-2z",
            lines: "M1 3.5 15 1M8 2.3v4.2M3 10.8h10"),
        "figure.skiing.downhill": Drawing(
            lines: "M11.5 2a1 1 0 1 0 .01 0M10 5.5 5.5 6.5 8 9l-1.5 3M10 5.5l.5 2.5h2.5M2 3l5 2.5M1.5 10l11 4.5 2-.7"),
        "equal": Drawing(lines: "M2.5 5.5h11M2.5 10.5h11"),
        "fork.knife": Drawing(lines: "M2.5 1v4a2 2 0 0 0 4 0V1M4.5 1v14M13 15V1c-2 1.2-2.8 5-2.8 8.5H13"),
        "crown": Drawing(shape: "M2.5 12.5 1 4.5l4 3 3-5 3 5 4-3-1.5 8z", lines: "M2.5 14.8h11"),
        "bird": Drawing(
            shape: "M1 13.5 8.5 4.5a2.6 2.6 0 0 1 4.9-.2L15.2 5l-1.7 1c0 4-2.5 6.5-7 6.5z",
            lines: "M7.5 12.5V15M10 12v3"),
        "leaf": Drawing(
            shape: "M14.5 1.5C6 1.5 2.5 4.5 2.5 9c0 2.5 1.7 4 4.2 4 5.3 0 7.8-4.5 7.8-11.5z",
            lines: "M1.5 15C3 10.5 6 7.5 9.5 6"),
        "exclamationmark.bubble": Drawing(
            shape: "M3 1.5h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7.5L4 14.5v-3H3a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2z",
            lines: "M8 3.8V7M8 9.2v.1"),
        "figure.walk": Drawing(
            lines: "M8.5 1a1 1 0 1 0 .01 0M8.3 5 7.5 9.5 5 15M7.5 9.5l2.7 2 .8 3.5M4.5 8.5l1-2.5 2.8-1 1.5 2.5 2.2.8"),
        "figure.run": Drawing(
            lines: "M10.5 1a1 1 0 1 0 .01 0M9.3 5 7.2 9 5.5 12H2M7.2 9l3 2-1 4M4 6.5 6.3 4.5l3 .5 1.7 2.7h3"),
        "bed.double": Drawing(lines: "M1 13.5v-5h14v5M1 11.5h14M2.5 8.5v-5h11v5M4.5 8.5v-2h7v2M8 6.5v2"),
    ]
}
