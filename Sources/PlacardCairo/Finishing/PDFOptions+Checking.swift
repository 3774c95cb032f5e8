import Foundation
import PlacardLayout

extension PDFOptions {
    /// Throws if these pages could not meet the standards. `warnings` are those of their layout.
    package func check(_ pages: [Page], warnings: [Diagnostic]) throws(Diagnostic) {
        guard !standards.isEmpty else { return }
        let names = standards.map(\.rawValue).sorted().joined(separator: " and ")
        if let missing = warnings.first(where: { $0.kind == .missingCharacter }), standards != [.x4] {
            throw Diagnostic(.output, "\(names) cannot be met: \(missing.message)")
        }
        for page in pages {
            if standards.contains(.ua1), let name = page.undescribedFigures.first {
                throw Diagnostic(
                    .picture,
                    "picture \(name.quoted) has no description, which ua-1 needs; give it an accessibilityLabel, or mark it decorative"
                )
            }
            try check(size: page.size)
            try page.forEachLeaf { item, _, _ throws(Diagnostic) in
                guard case .picture(let picture as PDFPicture, _) = item,
                    let obstacle = picture.traits.obstacle(to: self)
                else { return }
                throw Diagnostic(.picture, "\(names) cannot be met with \(picture.name.quoted): \(obstacle)")
            }
        }
    }

    func check(size: CGSize) throws(Diagnostic) {
        guard isArchival, min(size.width, size.height) < 3 || max(size.width, size.height) > Limits.pdfSide else {
            return
        }
        throw Diagnostic(
            .limit,
            "PDF/A allows pages from 3 to \(Limits.pdfSide.brief) pt, and this is \(size.width.brief) x \(size.height.brief)"
        )
    }

    /// Throws if the standards need a title, and there is none.
    func check(title: String?) throws(Diagnostic) {
        guard title?.printable.trimmed.isEmpty ?? true,
            let standard = [PDFStandard.ua1, .x4].first(where: standards.contains)
        else { return }
        throw Diagnostic(.output, "\(standard.rawValue) needs a title; give the document a title or a navigationTitle")
    }
}
