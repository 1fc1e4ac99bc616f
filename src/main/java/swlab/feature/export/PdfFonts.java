package swlab.feature.export;

import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.util.Matrix;
import swlab.engine.picture.Face;

/**
 * The letters that a PDF uses, embedded as outlines in Type 3 fonts, because PDFBox cannot embed Inter's kind of
 * OpenType. Text stays sharp, and can be searched and copied.
 */
final class PdfFonts {
    private static final int GLYPHS_PER_FONT = 256;
    private static final float EM = 1000;
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final HexFormat HEX = HexFormat.of();

    /** One character, or a run in a script that the system has to shape. */
    private record Glyph(Face face, String text) {}

    private final Map<Glyph, Integer> numbers = new LinkedHashMap<>();

    void show(String text, Face face, PdfContent content) {
        int font = -1;
        StringBuilder codes = new StringBuilder();
        for (String piece : pieces(text, face)) {
            int number = numbers.computeIfAbsent(new Glyph(face, piece), unused -> numbers.size());
            if (number / GLYPHS_PER_FONT != font) {
                flush(codes, content);
                font = number / GLYPHS_PER_FONT;
                content.add("/F" + font + " 1 Tf");
            }
            codes.append(HEX.toHexDigits((byte) number));
        }
        flush(codes, content);
    }

    /** The fonts by name, for the pages' resources. */
    COSDictionary embed(PDDocument document) throws IOException {
        List<Glyph> glyphs = List.copyOf(numbers.keySet());
        COSDictionary fonts = new COSDictionary();
        for (int from = 0; from < glyphs.size(); from += GLYPHS_PER_FONT) {
            List<Glyph> some = glyphs.subList(from, Math.min(glyphs.size(), from + GLYPHS_PER_FONT));
            fonts.setItem("F" + from / GLYPHS_PER_FONT, font(some, document));
        }
        return fonts;
    }

    private static List<String> pieces(String text, Face face) {
        List<String> pieces = new ArrayList<>();
        boolean inRun = false;
        for (String character : text.codePoints().mapToObj(Character::toString).toList()) {
            boolean foreign = !Java2d.covers(face, character);
            pieces.add(foreign && inRun ? pieces.remove(pieces.size() - 1) + character : character);
            inRun = foreign;
        }
        return pieces;
    }

    private static void flush(StringBuilder codes, PdfContent content) {
        if (!codes.isEmpty()) {
            content.add("<" + codes + "> Tj");
            codes.setLength(0);
        }
    }

    private static COSDictionary font(List<Glyph> glyphs, PDDocument document) throws IOException {
        COSDictionary outlines = new COSDictionary();
        COSArray names = new COSArray(List.of(COSInteger.ZERO));
        COSArray widths = new COSArray();
        for (int code = 0; code < glyphs.size(); code++) {
            Glyph glyph = glyphs.get(code);
            TextLayout layout = new TextLayout(
                    glyph.text(), Java2d.font(glyph.face(), glyph.text()).deriveFont(EM), UNHINTED);
            java.awt.Shape outline = layout.getOutline(AffineTransform.getScaleInstance(1, -1));
            Rectangle2D box = outline.getBounds2D();
            PdfContent drawing = new PdfContent()
                    .add("d1", layout.getAdvance(), 0, box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
            outlines.setItem(
                    "g" + code, (box.isEmpty() ? drawing : drawing.path(outline).add("f")).toStream(document));
            names.add(COSName.getPDFName("g" + code));
            widths.add(new COSFloat(layout.getAdvance()));
        }
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, names);
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        // All zeros tell a viewer to go by each glyph's own box.
        font.setItem(COSName.FONT_BBOX, new PDRectangle(0, 0));
        font.setItem(
                COSName.FONT_MATRIX, Matrix.getScaleInstance(1 / EM, 1 / EM).toCOSArray());
        font.setItem(COSName.CHAR_PROCS, outlines);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, 0);
        font.setInt(COSName.LAST_CHAR, glyphs.size() - 1);
        font.setItem(COSName.WIDTHS, widths);
        font.setItem(COSName.TO_UNICODE, meanings(glyphs, document));
        return font;
    }

    /** What each code stands for, which is what search and copy go by. */
    private static PDStream meanings(List<Glyph> glyphs, PDDocument document) throws IOException {
        PdfContent map = new PdfContent().add("""
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CMapName /Adobe-Identity-UCS def /CMapType 2 def
                1 begincodespacerange <00> <ff> endcodespacerange""");
        for (int code = 0; code < glyphs.size(); code++) {
            String meaning = HEX.formatHex(glyphs.get(code).text().getBytes(StandardCharsets.UTF_16BE));
            map.add("1 beginbfchar <" + HEX.toHexDigits((byte) code) + "> <" + meaning + "> endbfchar");
        }
        return map.add("endcmap CMapName currentdict /CMap defineresource pop end end")
                .toStream(document);
    }
}
