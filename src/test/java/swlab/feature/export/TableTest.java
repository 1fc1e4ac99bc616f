package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.playback.OperationTable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.value.Element;

class TableTest {
    @TempDir
    Path folder;

    @Test
    void csvReadsBackAsTheTable() throws IOException {
        OperationTable table = new OperationTable(Runs.open(Exports.ARTICLE), true);

        List<List<String>> rows = csv(Exports.ARTICLE);

        assertThat(rows.get(0)).isEqualTo(table.header());
        assertThat(rows.subList(1, rows.size()))
                .isEqualTo(IntStream.range(0, 15).mapToObj(table::row).toList());
    }

    @Test
    void csvKeepsASpreadsheetFromComputingAnythingButLeavesNumbers() throws IOException {
        assertThat(csv(Exports.AWKWARD).get(2)).endsWith("'=1+2", "'=1+2");
        assertThat(csv("push -9 -1 3 -1e-20\npop").get(6).get(2)).startsWith("'-1e-20, ");
        assertThat(csv("push -1.5e-20").get(2).get(4)).isEqualTo("-1.5e-20");
    }

    @Test
    void markdownShowsEveryCellAsItWasTyped() throws IOException {
        OperationTable table = new OperationTable(Runs.open(Exports.AWKWARD), true);

        List<String> lines =
                Exports.text(Exports.AWKWARD, Format.MARKDOWN).lines().toList();

        assertThat(lines).startsWith("| Row | Operations | cum_aggs | values | Result |", "|---|---|---|---|---|");
        for (int row = 0; row < table.rowCount(); row++) {
            List<String> cells = Stream.of(lines.get(row + 2).substring(1).split("(?<!\\\\)\\|"))
                    .map(cell -> TextContentRenderer.builder()
                            .build()
                            .render(Parser.builder().build().parse(cell)))
                    .toList();
            assertThat(cells).isEqualTo(table.row(row));
        }
    }

    @Test
    void latexRunsNoCommandThatAUserWrote() throws IOException {
        String table = Exports.text(Exports.AWKWARD, Format.LATEX);
        Exports.of(Exports.AWKWARD, Format.WORKSHEET_LATEX, settings -> settings)
                .write(folder.resolve("a.tex"), ExportProgress.NONE);

        assertThat(table.replace("\\penalty9000{}", ""))
                .containsOnlyOnce("\\end{tabular}")
                .contains("push \\textbackslash{}end\\{tabular\\}", "cum\\_aggs");
        assertThat(Files.readString(folder.resolve("a.tex")))
                .doesNotContain("\\input")
                .contains("50\\% \\$1");
        assertThat(Exports.text("window 2\npush 1..50", Format.LATEX)).contains("\\begin{longtable}");
    }

    @Test
    void aSpanKeepsItsRowNumbersAndStartsFromTheRowBefore() throws IOException {
        byte[] text = Exports.bytes(Exports.of(
                Exports.ARTICLE, Format.MARKDOWN, settings -> settings.withSpan(new OperationRange(5, 5, false))));

        assertThat(new String(text, StandardCharsets.UTF_8).lines().skip(2))
                .containsExactly(
                        "| 5 | push 4 |  | 1, 2, 3, 4 | 10 |", "| 6 | pop (flip), push 5 | 4, 3+4, 2+3+4 | 5 | 14 |");
    }

    @Test
    void theWorksheetGivesNothingAwayAndTheKeyHasEveryAnswer() throws IOException {
        Exports.of(Exports.ARTICLE, Format.WORKSHEET_PDF, settings -> settings)
                .write(folder.resolve("w.pdf"), ExportProgress.NONE);

        try (PDDocument sheet = Loader.loadPDF(Files.readAllBytes(folder.resolve("w.pdf")));
                PDDocument key = Loader.loadPDF(Files.readAllBytes(folder.resolve("w-key.pdf")))) {
            assertThat(PdfTest.text(sheet, 1))
                    .contains("Name:", "6 pop, push 5 7 pop, push 6 8")
                    .doesNotContain("pop (flip)", "3+4", "34");
            assertThat(sheet.getNumberOfPages()).isOne();
            assertThat(PdfTest.text(key, 1)).contains("Answer key", "6 pop (flip), push 5 4, 3+4, 2+3+4 5 5 14 5");
        }
    }

    @Test
    void aSheetAsksForValuesAggTheMarkersAndTheCost() {
        List<Worksheet> sheets = sheets("algorithms two-stack daba-lite recompute\nwindow 4\npush 1..7", 1);

        assertThat(sheets.get(0).header()).endsWith("values", "values_agg", "Result", "Cost");
        assertThat(sheets.get(0).rows())
                .extracting(row -> row.get(4))
                .containsExactly("0", "1", "3", "6", "10", "5", "11", "18");
        assertThat(sheets.get(0).rows())
                .extracting(row -> row.get(6))
                .containsExactly("0", "1", "1", "1", "1", "5", "1", "1");
        assertThat(sheets.get(1).header()).containsSequence("F", "L", "R", "A", "B", "E", "mid", "back");
        for (int pushes = 0; pushes <= 7; pushes++) {
            assertThat(sheets.get(1).rows().get(pushes).subList(4, 10).stream()
                            .map(Integer::valueOf)
                            .toList())
                    .isSorted()
                    .startsWith(Math.max(0, pushes - 4))
                    .endsWith(pushes);
        }
        assertThat(sheets.get(2).header()).endsWith("Eval cost");
    }

    @Test
    void aVariantHasTheSameValuesAndTimesInAnOrderOfItsSeed() {
        Scenario scenario =
                Runs.open("window 10s\npush 1..5 70@8s\npush 80@30s").scenario();
        Operations written = Operations.of(scenario);
        Operations varied = Operations.of(Variants.of(scenario, 7));

        assertThat(varied.elements())
                .extracting(Element::text)
                .containsExactlyInAnyOrder("1", "2", "3", "4", "5", "70", "80");
        assertThat(IntStream.range(0, 7)).allMatch(arrival -> varied.time(arrival) == written.time(arrival));
        assertThat(Variants.of(scenario, 7)).isEqualTo(Variants.of(scenario, 7));
        assertThat(IntStream.range(0, 10).mapToObj(seed -> Variants.of(scenario, seed)))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachVariantIsNamedOnItsSheetAndItsKeyAndCanBePrintedAgainAlone() throws IOException {
        Playback playback = Runs.open("window 3\ngenerate random 6");
        ExportSettings settings = ExportSettings.of(playback);
        new Export(playback, Format.WORKSHEET_LATEX, settings, Variants.of(4, 3))
                .write(folder.resolve("all.tex"), ExportProgress.NONE);
        new Export(playback, Format.WORKSHEET_LATEX, settings, Variants.of(5, 1))
                .write(folder.resolve("one.tex"), ExportProgress.NONE);

        assertThat(folder.resolve("all.tex")).content().containsSubsequence("variant 4", "variant 5", "variant 6");
        String one = Files.readString(folder.resolve("one-key.tex"));
        assertThat(folder.resolve("all-key.tex"))
                .content()
                .contains(one.substring(one.indexOf("variant 5"), one.indexOf("\\end{document}")))
                .containsOnlyOnce(one.substring(one.indexOf("\\endhead"), one.indexOf("\\end{document}")));
    }

    @Test
    void aSheetForATimeWindowGivesTheTimesAndAsksForThePops() {
        Worksheet sheet =
                sheets("window 10s\npush 71@1s 60@4s 65@8s 80@12s 90@30s", 1).get(0);

        assertThat(sheet.shown(5).get(1)).isEqualTo("push 90@30s");
        assertThat(sheet.key().shown(5).get(1)).isEqualTo("pop x3 (flip), push 90@30s");
    }

    @Test
    void eachAlgorithmGetsItsOwnSheetAndItsOwnFlips() {
        List<Worksheet> sheets = sheets("algorithms two-stack flat-tree running\nwindow 4\npush 1..10", 1);

        assertThat(sheets.get(0).instructions()).contains("stacks", "(flip)");
        assertThat(sheets.get(1).instructions()).contains("leaves", "(resize)").doesNotContain("stacks", "flip");
        assertThat(sheets.get(2).instructions()).doesNotContain("(");
        assertThat(sheets.get(2).rows()).extracting(row -> row.get(1)).noneMatch(cell -> cell.contains("("));
    }

    @Test
    void aSheetThatStartsLaterListsItsWindowAndWorksNoFlip() {
        Worksheet sheet = sheets("window 12\npush 1..20", 13).get(0);

        assertThat(sheet.instructions()).contains("1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12");
        assertThat(sheet.shown(1)).containsExactly("14", "pop, push 13", "", "", "", "", "");
    }

    @Test
    void aKeyGivesValuesWhereItsExpressionsWouldLoseTheirMiddle() {
        assertThat(sheets("window 8\npush 1..9", 1).get(0).rows().get(9))
                .containsExactly("10", "pop (flip), push 9", "8, 15, 21, 26, 30, 33, 35", "9", "9", "44", "9");
    }

    @Test
    void anAnswerThatIsTallerThanAPageGoesOnOverleaf() {
        String answer =
                IntStream.range(0, 128).mapToObj(i -> "0.12345678901234" + i).collect(Collectors.joining(", "));
        List<String> row = List.of("1", "push 1", answer, answer, "2");
        Worksheet sheet = new Worksheet(
                "T", "S", "I", List.of("a", "b", "c", "d", "e"), List.of(row), List.of("push 1"), 0, false);

        assertTidy(sheet, "a tall row");
        assertThat(sheet.key().shownParts(0).stream().map(part -> part.get(2)).collect(Collectors.joining(" ")))
                .isEqualTo(answer);
        assertThat(Latex.worksheets(List.of(sheet))).doesNotContain("0.1234");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "two-stack",
                "two-stack-lite",
                "daba-lite",
                "flat-tree",
                "recompute",
                "deque",
                "deque-fifo",
                "rescan"
            })
    void aKeyListsEveryItemOfAWindowOfAHundred(String algorithm) throws IOException {
        String scenario = "algorithms " + algorithm + "\naggregation min\nwindow 100\npush 1..103";
        Worksheet sheet = sheets(scenario, 99).get(0);

        assertThat(sheet.rows().toString()).doesNotContain("…").contains("49, 50, 51");
        assertTidy(sheet, scenario);
        assertThat(Exports.text(scenario, Format.CSV)).contains("more");
    }

    @Test
    void onlyAReaderIsToldWhoseFlipItIs() {
        OperationTable table =
                new OperationTable(Runs.open("algorithms two-stack daba-lite\nwindow 4\npush 1..5"), true);

        assertThat(table.row(2).get(1)).isEqualTo("push 2 (flip)");
        assertThat(table.forReaders().row(2).get(1)).isEqualTo("push 2 (daba-lite flip)");
    }

    @Test
    void aWideLatexTableIsSplitByAlgorithmAndItsColumnsShareOneLine() throws IOException {
        String text = Exports.text("algorithms two-stack running\nwindow 20\ngenerate prices 25 seed 3", Format.LATEX);

        assertThat(text).contains("\\textbf{Two stacks}", "\\textbf{Running total}", "\\allowbreak");
        double lines = Pattern.compile("dimexpr([\\d.]+)")
                .matcher(text)
                .results()
                .mapToDouble(share -> Double.parseDouble(share.group(1)))
                .sum();
        long tables = Pattern.compile("begin.tabular").matcher(text).results().count();
        assertThat(tables).as("wrapped rows need several pages").isGreaterThan(2);
        assertThat(lines / tables).isBetween(0.99, 1.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "window 3\ngenerate random 60 seed 1",
                "algorithms running two-stack recompute\nwindow 7\npush 0.1 0.3 1e20 0.9 -1e20 0.7 0.123456789012345 0.2 NaN",
                Exports.AWKWARD
            })
    void worksheetPagesAreTidyAndNoAnswerIsCut(String scenario) {
        Playback playback = Runs.open(scenario);
        OperationRows table =
                new OperationRows(playback, true, ExportSettings.of(playback).span(), ExportProgress.NONE);
        Worksheet.of(table).forEach(sheet -> assertTidy(sheet, scenario));
    }

    private static void assertTidy(Worksheet sheet, String scenario) {
        Worksheet key = sheet.key();
        List<Picture> pages = WorksheetPages.draw(key);

        pages.forEach(page -> PictureAssert.assertTidy(page, scenario));
        String printed = pages.stream()
                .flatMap(page -> page.texts().stream())
                .filter(text -> text.key().startsWith("row"))
                .map(Shape.Text::text)
                .collect(Collectors.joining());
        assertThat(printed)
                .isEqualToIgnoringWhitespace(IntStream.range(0, key.rows().size())
                        .mapToObj(key::answerParts)
                        .flatMap(List::stream)
                        .flatMap(List::stream)
                        .collect(Collectors.joining()));
        assertThat(WorksheetPages.draw(sheet)).hasSameSizeAs(pages);
    }

    private static List<Worksheet> sheets(String scenario, int from) {
        Playback playback = Runs.open(scenario);
        return Worksheet.of(new OperationRows(
                playback, true, new OperationRange(from, playback.operations().count(), false), ExportProgress.NONE));
    }

    private static List<List<String>> csv(String scenario) throws IOException {
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(Exports.text(scenario, Format.CSV))) {
            return reader.stream().map(CsvRecord::getFields).toList();
        }
    }
}
