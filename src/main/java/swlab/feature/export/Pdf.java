package swlab.feature.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import swlab.engine.picture.Painter;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Frame;
import swlab.engine.scenario.Operation;
import swlab.engine.text.Messages;

/** A vector PDF with a picture on each page. */
final class Pdf implements Closeable {
    /** 1280 pixels become the 13⅓ inches of a wide slide. */
    private static final double POINTS_PER_PIXEL = 0.75;

    private final PDDocument document = new PDDocument();
    private final PDResources resources = new PDResources();
    private final PdfFonts fonts = new PdfFonts();

    Pdf(String title) {
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Sliding Window Lab");
        document.getDocumentCatalog().setLanguage(Messages.language().toLanguageTag());
    }

    /** One step to a page, with an outline entry where each operation begins. */
    static void writeSlides(Storyboard board, OutputStream out) throws IOException {
        ExportSettings settings = board.settings();
        try (Pdf pdf = new Pdf(Storyboard.title(board.playback()))) {
            PDDocumentOutline outline = new PDDocumentOutline();
            for (int index = 0; index < board.count(); index++) {
                Frame frame = board.frame(index);
                PDPage page = pdf.add(
                        board.poster(frame), settings.palette(), settings.size().scale() * POINTS_PER_PIXEL);
                Operation operation = frame.operation();
                if (index > 0
                        && operation != null
                        && frame.position().step() == (settings.span().byLine() ? 1 : 0)) {
                    PDOutlineItem item = new PDOutlineItem();
                    item.setTitle(operation.number() + ": " + operation.verb() + " "
                            + operation.element().text());
                    item.setDestination(page);
                    outline.addLast(item);
                }
            }
            pdf.document.getDocumentCatalog().setDocumentOutline(outline);
            pdf.save(out);
        }
    }

    PDPage add(Picture picture, Palette palette, double pointsPerUnit) throws IOException {
        PDPage page = new PDPage(
                new PDRectangle((float) (picture.width() * pointsPerUnit), (float) (picture.height() * pointsPerUnit)));
        PdfSurface surface = new PdfSurface(fonts, pointsPerUnit, picture.height());
        new Painter(surface, palette).paint(picture);
        page.setContents(surface.content().toStream(document));
        page.setResources(resources);
        document.addPage(page);
        return page;
    }

    void save(OutputStream out) throws IOException {
        resources.getCOSObject().setItem(COSName.FONT, fonts.embed(document));
        // Without object streams, which pdfLaTeX and older viewers stumble over.
        document.save(out, CompressParameters.NO_COMPRESSION);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
