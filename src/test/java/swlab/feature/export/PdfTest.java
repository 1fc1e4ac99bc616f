package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;

class PdfTest {
    @Test
    void eachStepIsAPageWithItsCaptionAsText() throws IOException {
        Playback playback = Runs.open(Exports.ARTICLE);
        List<Position> lines = Runs.positions(playback).stream()
                .filter(at -> at.operation() == 5)
                .toList();

        try (PDDocument pdf = open(Exports.ARTICLE, settings -> settings.withSpan(Exports.FLIP))) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(1 + lines.size());
            for (int line = 0; line < lines.size(); line++) {
                assertThat(text(pdf, line + 2))
                        .contains(playback.frame(lines.get(line)).caption(0, true));
            }
            assertThat(pdf.getPage(0).getResources().getXObjectNames())
                    .as("images")
                    .isEmpty();
        }
    }

    @Test
    void aPageLooksLikeThePng() throws IOException {
        Playback playback = Runs.open(Exports.ARTICLE);
        ExportSettings settings = ExportSettings.of(playback);

        try (PDDocument pdf = open(Exports.ARTICLE, unused -> settings.withSpan(new OperationRange(5, 6, false)))) {
            var page = new PDFRenderer(pdf).renderImageWithDPI(1, 96);
            double same = Exports.difference(page, Exports.png(playback, settings, Position.after(5)), 140);
            double other = Exports.difference(page, Exports.png(playback, settings, Position.after(6)), 140);
            assertThat(same).isLessThan(0.005).isLessThan(other / 2);
            assertThat(pdf.getDocumentCatalog().getDocumentOutline().children())
                    .extracting(PDOutlineItem::getTitle)
                    .containsExactly("5: pop 1", "6: push 5");
        }
    }

    @Test
    void textSurvivesInAnyScript() throws IOException {
        List<String> lines = IntStream.range(0, 8)
                .mapToObj(line -> new String(
                        IntStream.range(0, 40).map(i -> 0x190 + 40 * line + i).toArray(), 0, 40))
                .map(line -> line.replaceAll("[^\\p{Lu}\\p{Ll}]", ""))
                .collect(Collectors.toCollection(ArrayList::new));
        lines.add("Größe (1) \\ 窗口 Окно");
        Sketch sketch = new Sketch(900, 400);
        for (int line = 0; line < lines.size(); line++) {
            sketch.text("line" + line, 10, 20 + 30 * line, lines.get(line), Pen.sans(14, Role.PLAIN));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Pdf written = new Pdf("");
        written.add(sketch.finish(), Palette.LIGHT, 1);
        written.save(bytes);

        try (PDDocument pdf = Loader.loadPDF(bytes.toByteArray())) {
            assertThat(text(pdf, 1)).contains(lines);
        }
    }

    static String text(PDDocument pdf, int page) throws IOException {
        PDFTextStripper stripper = new PDFTextStripper();
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        return stripper.getText(pdf).replaceAll("\\s+", " ");
    }

    private static PDDocument open(String scenario, UnaryOperator<ExportSettings> change) throws IOException {
        return Loader.loadPDF(Exports.bytes(Exports.of(scenario, Format.PDF, change)));
    }
}
