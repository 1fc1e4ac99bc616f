package swlab.feature.export;

import java.awt.geom.PathIterator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDStream;
import swlab.engine.value.Digits;

/** The drawing operators of a page or a glyph. PDFBox's own writer cannot set text in the fonts of {@link PdfFonts}. */
final class PdfContent {
    private final StringBuilder operators = new StringBuilder();

    /** Operands come before their operator. */
    PdfContent add(String operator, double... operands) {
        for (double operand : operands) {
            operators.append(Digits.of(Math.round(operand * 1000) / 1000.0)).append(' ');
        }
        operators.append(operator).append('\n');
        return this;
    }

    PdfContent colour(String operator, int rgb) {
        return add(operator, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
    }

    PdfContent path(java.awt.Shape shape) {
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int end = 0;
            switch (path.currentSegment(p)) {
                case PathIterator.SEG_MOVETO -> add("m", p[0], p[1]);
                case PathIterator.SEG_LINETO -> add("l", p[0], p[1]);
                case PathIterator.SEG_QUADTO -> {
                    // PDF has only cubic curves.
                    add(
                            "c",
                            (x + 2 * p[0]) / 3,
                            (y + 2 * p[1]) / 3,
                            (p[2] + 2 * p[0]) / 3,
                            (p[3] + 2 * p[1]) / 3,
                            p[2],
                            p[3]);
                    end = 2;
                }
                case PathIterator.SEG_CUBICTO -> {
                    add("c", p);
                    end = 4;
                }
                default -> add("h");
            }
            x = p[end];
            y = p[end + 1];
        }
        return this;
    }

    PDStream toStream(PDDocument document) throws IOException {
        byte[] bytes = operators.toString().getBytes(StandardCharsets.US_ASCII);
        return new PDStream(document, new ByteArrayInputStream(bytes), COSName.FLATE_DECODE);
    }
}
