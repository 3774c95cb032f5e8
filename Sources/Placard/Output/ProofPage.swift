/// The HTML of a proof. Whatever comes from a record is escaped.
enum ProofPage {
    /// A page opened from disk may not fetch a file, but it may load a script, so that is how it learns of changes.
    struct Version {
        let file: String
        let value: String

        var script: String { "noteVersion('\(value)');\n" }
    }

    static let generator: String = #"<meta name="generator" content="Placard">"#

    static func figure(
        for result: BatchResult, title: String?, thumbnail: String?, links: [(text: String, address: String)]
    ) -> String {
        // From disk, Chromium loads every lazy `img` at once, but a background only when it comes into view.
        let picture =
            thumbnail.map { #"<div style="background-image: url('\#($0)')"></div>"# }
            ?? "<span>\(result.status == .failed ? "Not written" : "Skipped")</span>"
        let target = links.first.map { #" href="\#($0.address)""# } ?? ""
        let files = links.prefix(12).map { #"<a href="\#($0.address)">\#(escaped($0.text))</a>"# }.joined(
            separator: " ")
        return """
            <figure class="\(result.diagnostics.isEmpty ? "clean" : "flagged")"><a class="page"\(target)>\(picture)</a>\
            <figcaption><b dir="auto">\(escaped(title ?? result.name))</b><p>\(files)</p>\(list(result.diagnostics))</figcaption></figure>

            """
    }

    static func page(
        title: String, count: Int, flaggedCount: Int, faults: [Diagnostic], figures: String, version: Version?
    ) -> String {
        """
        <!doctype html>
        <meta charset="utf-8">\(generator)
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>\(escaped(title))</title>
        <style>
        :root { color-scheme: light dark; font: 14px/1.4 Inter, system-ui, sans-serif }
        body { margin: 0; background: color-mix(in srgb, Canvas 94%, #448) }
        header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 24px; align-items: baseline;
          padding: 14px 28px; background: Canvas; border-bottom: 1px solid #8884 }
        h1 { margin: 0; font-size: 20px }
        header span { flex: 1; opacity: .65 }
        main { display: grid; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr)); gap: 20px; padding: 24px }
        figure { margin: 0; padding: 6px; content-visibility: auto; contain-intrinsic-size: auto 280px; overflow-wrap: anywhere }
        .page { display: flex; height: 220px; margin-bottom: 10px; align-items: end }
        .page div { flex: 1; height: 100%; background: left bottom / contain no-repeat; print-color-adjust: exact;
          filter: drop-shadow(0 1px 2px #0005) }
        .page span { display: grid; place-items: center; width: 156px; height: 218px; border: 1px dashed #888 }
        p, ul { margin: 2px 0 0; padding: 0; font-size: 12px; list-style: none }
        body > ul { margin: 20px 30px 0 }
        li { margin-top: 6px; padding: 5px 8px; border-left: 3px solid #d08700; background: #d087001f }
        li.error { border-color: #d33; background: #dd33331f }
        header:has(:checked) ~ main .clean { display: none }
        </style>
        <header><h1>\(escaped(title))</h1><span>\(count) record\(count == 1 ? "" : "s")</span>
        <label><input type="checkbox" id="flagged"> Only those with messages (\(flaggedCount))</label></header>
        \(list(faults))
        <main>
        \(figures)</main>
        \(version.map(refresher) ?? "")
        """
    }

    private static func refresher(_ version: Version) -> String {
        """
        <script>
        function noteVersion(value) { if (value !== '\(version.value)') location.reload(); }
        setInterval(() => {
          const script = document.createElement('script');
          script.src = '\(version.file)?' + Date.now();
          script.onload = script.onerror = () => script.remove();
          document.head.append(script);
        }, 500);
        </script>
        """
    }

    private static func list(_ diagnostics: [Diagnostic]) -> String {
        let items = diagnostics.map { diagnostic in
            var shown = diagnostic
            shown.record = nil
            return #"<li class="\#(diagnostic.severity.rawValue)">\#(escaped(shown.description))</li>"#
        }
        return items.isEmpty ? "" : "<ul>\(items.joined())</ul>"
    }

    /// By scalars, since a combining mark after `<` would hide it from a search by characters.
    private static func escaped(_ text: String) -> String {
        text.printable.unicodeScalars.map { "<>&\"'".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }
            .joined()
    }
}
