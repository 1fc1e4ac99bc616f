package swlab.feature.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** Lays a worksheet out on A4 pages. */
final class WorksheetPages {
    /** Layout is in screen pixels, so that text is fitted as it is everywhere else. */
    private static final double POINTS_PER_UNIT = 0.75;

    private static final double SHORT_SIDE = 595.28 / POINTS_PER_UNIT;
    private static final double LONG_SIDE = 841.89 / POINTS_PER_UNIT;
    private static final double MARGIN = 60;
    private static final double PADDING = 6;
    private static final double LINE = 18;

    private static final double NEARLY = 0.85;

    /** A row is at least this high, to leave room for handwriting. */
    private static final double LEAST_ROW = 42;

    private final Worksheet sheet;
    private final double[] shares;
    private final Rect paper;
    private final Rect body;
    private final List<Sketch> pages = new ArrayList<>();
    private double y;

    private WorksheetPages(Worksheet sheet) {
        this.sheet = sheet;
        this.paper = sheet.isWide() ? new Rect(0, 0, LONG_SIDE, SHORT_SIDE) : new Rect(0, 0, SHORT_SIDE, LONG_SIDE);
        this.body = paper.inset(MARGIN, MARGIN);
        double character = Pen.mono(Fit.SMALLEST + 1, Role.PLAIN).width("0");
        this.shares = CellText.shares(sheet.filled(), body.width() / character, (2 * PADDING + 4) / character);
    }

    static void write(List<Worksheet> sheets, OutputStream out) throws IOException {
        Pdf pdf = new Pdf(sheets.get(0).title());
        for (Worksheet sheet : sheets) {
            for (Picture page : draw(sheet)) {
                pdf.add(page, Palette.LIGHT, POINTS_PER_UNIT);
            }
        }
        pdf.save(out);
    }

    static List<Picture> draw(Worksheet sheet) {
        return new WorksheetPages(sheet).draw();
    }

    private List<Picture> draw() {
        turnPage();
        drawHeading();
        drawHeader();
        for (int row = 0; row < sheet.rows().size(); row++) {
            drawParts(row);
        }
        for (int page = 0; page < pages.size() && pages.size() > 1; page++) {
            String number = (page + 1) + " / " + pages.size();
            pages.get(page)
                    .text(
                            "page",
                            body.right(),
                            body.bottom() + LINE,
                            number,
                            Pen.sans(12, Role.MUTED).right());
            // A loose page must show which variant it belongs to.
            Pen small = Pen.sans(12, Role.MUTED);
            pages.get(page)
                    .text(
                            "foot",
                            body.x(),
                            body.bottom() + LINE,
                            Fit.wrap(sheet.subtitle(), small, body.width() - 80).get(0),
                            small);
        }
        return pages.stream().map(Sketch::finish).toList();
    }

    private void drawParts(int row) {
        List<List<String>> answers = sheet.answerParts(row);
        List<List<String>> shown = sheet.shownParts(row);
        Role role = sheet.answers() && !sheet.isGiven(row) ? Role.OLDER : Role.PLAIN;
        for (int part = 0; part < answers.size(); part++) {
            // Measured by the answers, so that the sheet and its key break at the same rows.
            double height = height(answers.get(part), Pen.mono(14, Role.PLAIN));
            if (y + height > body.bottom()) {
                turnPage();
                drawHeader();
            }
            drawRow("row" + row + "." + part, shown.get(part), Pen.mono(14, role), height);
        }
    }

    private void drawHeading() {
        paragraph("title", sheet.title(), Pen.bold(24, Role.PLAIN));
        paragraph("subtitle", sheet.subtitle(), Pen.sans(15, Role.MUTED));
        y += LINE;
        Pen label = Pen.bold(15, sheet.answers() ? Role.OLDER : Role.PLAIN);
        paragraph("label", sheet.label(), label);
        if (!sheet.answers()) {
            rule("name", body.x() + label.width(sheet.label()) + 8, y - 4, body.x() + 400, y - 4);
        }
        y += LINE / 2;
        paragraph("instructions", sheet.instructions(), Pen.sans(14, Role.PLAIN));
        y += LINE;
    }

    private void paragraph(String key, String text, Pen pen) {
        for (String line : Fit.wrap(text, pen, body.width()).stream()
                .limit(pen.size() > 15 ? 4 : 16)
                .toList()) {
            page().text(key + y, body.x(), y + pen.size() * 0.7, line, pen);
            y += pen.size() * 1.4;
        }
    }

    private void drawHeader() {
        Pen pen = Pen.bold(13, Role.PLAIN);
        double height = height(sheet.header(), pen);
        page().box("shade", new Rect(body.x(), y, body.width(), height), Role.PLAIN, Look.WASH);
        rule("top", body.x(), y, body.right(), y);
        drawRow("header", sheet.header(), pen, height);
    }

    private void drawRow(String key, List<String> cells, Pen pen, double height) {
        double x = body.x();
        for (int column = 0; column < cells.size(); column++) {
            rule(key + "|" + column, x, y, x, y + height);
            List<String> lines = lines(cells.get(column), column, pen);
            for (int line = 0; line < lines.size(); line++) {
                double top = y + (height - lines.size() * LINE) / 2 + line * LINE;
                Rect place = new Rect(x + PADDING, top, room(column), LINE);
                page().label(
                                key + ":" + column + ":" + line,
                                place,
                                fitted(cells.get(column), column, pen),
                                lines.get(line));
            }
            x += shares[column] * body.width();
        }
        rule(key + "|", x, y, x, y + height);
        y += height;
        rule(key + "_", body.x(), y, x, y);
    }

    private double height(List<String> cells, Pen pen) {
        int lines = IntStream.range(0, cells.size())
                .map(column -> lines(cells.get(column), column, pen).size())
                .max()
                .orElse(1);
        return Math.max(LEAST_ROW, lines * LINE + 2 * PADDING);
    }

    /** An answer is never cut: it is set smaller if one of its pieces needs that, and goes on in the next line. */
    private List<String> lines(String cell, int column, Pen pen) {
        return CellText.lines(cell, (int) (room(column) / character(cell, fitted(cell, column, pen)) + 1e-6));
    }

    private Pen fitted(String cell, int column, Pen pen) {
        double share = room(column) / character(cell, pen);
        // A cell that nearly fits stays on one line.
        double whole = share / Math.max(1, cell.codePointCount(0, cell.length()));
        double scale = whole >= NEARLY ? whole : share / Math.max(1, CellText.longestPiece(cell));
        return pen.sized(Math.max(Fit.SMALLEST, pen.size() * Math.min(1, scale)));
    }

    /** The width of a cell's characters: on average in a heading, and of the widest in an answer. */
    private static double character(String cell, Pen pen) {
        DoubleSummaryStatistics widths = cell.codePoints()
                .mapToDouble(letter -> pen.width(Character.toString(letter)))
                .summaryStatistics();
        return Math.max(1, pen.face().isMono() ? widths.getMax() : widths.getAverage());
    }

    private double room(int column) {
        return shares[column] * body.width() - 2 * PADDING;
    }

    private void rule(String key, double x1, double y1, double x2, double y2) {
        page().line(key, Role.MUTED, 0.7, Stroke.SOLID, List.of(new Point(x1, y1), new Point(x2, y2)));
    }

    private void turnPage() {
        pages.add(new Sketch(paper.width(), paper.height()));
        y = body.y();
    }

    private Sketch page() {
        return pages.get(pages.size() - 1);
    }
}
