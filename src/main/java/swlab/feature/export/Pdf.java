package swlab.feature.export;

import com.lowagie.text.Document;
import com.lowagie.text.Image;
import com.lowagie.text.Rectangle;
import com.lowagie.text.pdf.BaseFont;
import com.lowagie.text.pdf.PdfContentByte;
import com.lowagie.text.pdf.PdfDestination;
import com.lowagie.text.pdf.PdfOutline;
import com.lowagie.text.pdf.PdfWriter;
import java.awt.Graphics2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import swlab.engine.picture.Face;
import swlab.engine.picture.Painter;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.playback.Frame;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.scenario.Operation;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A vector PDF with a picture on each page. */
public final class Pdf {
    /** 1280 pixels become the 13⅓ inches of a wide slide. */
    public static final double POINTS_PER_PIXEL = 0.75;

    private final Document document = new Document();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final PdfWriter writer = PdfWriter.getInstance(document, bytes);
    private final Map<Face, BaseFont> fonts = new EnumMap<>(Face.class);

    public Pdf(String title) {
        document.addTitle(title);
        document.addCreator("Sliding Window Lab");
        document.setDocumentLanguage(Messages.language().toLanguageTag());
    }

    /** One step to a page, with an outline entry where each operation begins. */
    static void writeSlides(Storyboard board, OutputStream out) throws IOException {
        ExportSettings settings = board.settings();
        Pdf pdf = new Pdf(Storyboard.title(board.playback()));
        for (int index = 0; index < board.count(); index++) {
            PlayableFrame frame = board.frame(index);
            pdf.add(board.poster(frame), settings.palette(), settings.size().scale() * POINTS_PER_PIXEL);
            Operation operation = frame instanceof Frame ofScenario ? ofScenario.operation() : null;
            if (index > 0
                    && operation != null
                    && frame.position().step() == (settings.span().byLine() ? 1 : 0)) {
                pdf.bookmark(operation.number() + ": " + operation.verb() + " "
                        + operation.element().text());
            }
        }
        pdf.save(out);
    }

    public void add(Picture picture, Palette palette, double pointsPerUnit) {
        float scale = (float) pointsPerUnit;
        float width = (float) picture.width();
        float height = (float) picture.height();
        document.setPageSize(new Rectangle(width * scale, height * scale));
        if (document.isOpen()) {
            document.newPage();
        } else {
            document.open();
        }
        PdfContentByte page = writer.getDirectContent();
        page.concatCTM(scale, 0, 0, scale, 0, 0);
        Graphics2D graphics = page.createGraphicsShapes(width, height);
        new Painter(new PdfSurface(graphics, page, face -> fonts.computeIfAbsent(face, Pdf::load), height), palette)
                .paint(picture);
        graphics.dispose();
    }

    /** Puts an image file on the page that was added last, as large as fits a place of its picture. */
    public void overlay(Path file, Rect place, double pictureHeight) {
        try {
            Image image = Image.getInstance(Files.readAllBytes(file));
            image.scaleToFit((float) place.width(), (float) place.height());
            image.setAbsolutePosition((float) (place.x() + (place.width() - image.getScaledWidth()) / 2), (float)
                    (pictureHeight - place.bottom() + (place.height() - image.getScaledHeight()) / 2));
            writer.getDirectContent().addImage(image);
        } catch (IOException | RuntimeException e) {
            // The library's readers throw anything at a damaged file.
            throw new BadInput(file.toString(), 0, Messages.of(Pdf.class).get("badImage"));
        }
    }

    /** Gives the page that was added last an entry in the outline. */
    public void bookmark(String title) {
        PdfOutline unused = new PdfOutline(writer.getRootOutline(), new PdfDestination(PdfDestination.FIT), title);
    }

    public void save(OutputStream out) throws IOException {
        document.close();
        bytes.writeTo(out);
    }

    private static BaseFont load(Face face) {
        try (InputStream in = face.openFont()) {
            return BaseFont.createFont(
                    face + ".otf", BaseFont.IDENTITY_H, BaseFont.EMBEDDED, false, in.readAllBytes(), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
