package swlab.feature.export;

import com.lowagie.text.pdf.BaseFont;
import com.lowagie.text.pdf.PdfContentByte;
import com.lowagie.text.pdf.PdfDictionary;
import com.lowagie.text.pdf.PdfName;
import com.lowagie.text.pdf.PdfObject;
import com.lowagie.text.pdf.PdfString;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.function.Function;
import swlab.engine.picture.Face;

/** Paints one page of a PDF. Java2D draws shapes; text is set in the embedded fonts, so that it can be searched. */
final class PdfSurface extends Java2dSurface {
    private final PdfContentByte page;
    private final Function<Face, BaseFont> fonts;
    private final double height;

    /** The graphics must write to the page, and draw letters as outlines. */
    PdfSurface(Graphics2D graphics, PdfContentByte page, Function<Face, BaseFont> fonts, double height) {
        super(graphics);
        this.page = page;
        this.fonts = fonts;
        this.height = height;
    }

    @Override
    public void text(String text, double left, double baseline, Face face, double size, int colour) {
        if (Java2d.covers(face, text)) {
            set(text, left, baseline, face, size, colour);
            return;
        }
        // A script that our fonts lack is drawn as outlines, with a note of its text for search and copy.
        super.text(text, left, baseline, face, size, colour);
        PdfDictionary meaning = new PdfDictionary();
        meaning.put(PdfName.ACTUALTEXT, new PdfString(text, PdfObject.TEXT_UNICODE));
        page.beginMarkedContentSequence(PdfName.SPAN, meaning, true);
        set(" ", left, baseline, face, size, colour);
        page.endMarkedContentSequence();
    }

    private void set(String text, double left, double baseline, Face face, double size, int colour) {
        page.saveState();
        page.setColorFill(new Color(colour));
        page.beginText();
        page.setFontAndSize(fonts.apply(face), (float) size);
        // A PDF's y grows upwards.
        page.setTextMatrix((float) left, (float) (height - baseline));
        page.showText(text);
        page.endText();
        page.restoreState();
    }
}
