package swlab.feature.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;

/** Files as people save them read like clean ones, or stop with a question. */
class TableTest {
    private static final List<Double> CLEAN = List.of(1234.5, -0.25, 7.0);

    private record Read(List<Double> values, List<Long> seconds, Findings findings) {}

    private static Read read(byte[] bytes, boolean timed, CsvOptions options) {
        try (Table table =
                Table.open(new CsvSource("f", null, bytes.length, () -> new ByteArrayInputStream(bytes)), options)) {
            Read read = new Read(new ArrayList<>(), new ArrayList<>(), table.findings());
            for (Rows rows = table.rows(timed, CellContent.NUMBERS); rows.next(); ) {
                read.values().add(rows.value());
                read.seconds().add(rows.ticks() / 1_000_000_000);
            }
            return read;
        }
    }

    private static Read read(String text, boolean timed, CsvOptions options) {
        return read(text.getBytes(StandardCharsets.UTF_8), timed, options);
    }

    private static Read read(String text) {
        return read(text, false, CsvOptions.GUESS);
    }

    private static String timed(String times) {
        return Stream.of(times.split("\\|")).map(time -> time + ";1\n").collect(Collectors.joining("", "when;v\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v\n1234.5\n-0.25\n7",
                "1234.5\r\n-.25\r\n7\r\n\r\n",
                "v\r1234.5\r\u22120.25\r+7\r",
                "name;v\na;1.234,5\nb;-0,25\nc;7\n",
                "name\tv\na\t1 234,50 €\nb\t-0,25 €\nc\t7 €\n",
                "name,v\na,\"$1,234.50\"\nb,($0.25)\nc,$7\n",
                "Wert\n1234,5\n-0,25\n7\n",
                "sep=;\nname;v\na;1234.5\nb;-0.25\nc;7\n",
                "Sales report\nExported by someone, somewhere\n\nname,v\na,1234.5\n,\nb,-0.25\nc,7\nTotal,1241.25\n",
                "# a comment\nname,v\n(text),(kg)\na,1234.5\n# another\nb,-0.25\nc,7\n\nSource: a survey\n",
                "Details,Values\ntime,v\n1,1234.5\n2,-0.25\n3,7\n",
                ",v\n0,1234.5\n1,-0.25\n2,7\n",
                "name, v,\n\"a, b\", 1234.5,\n\"c\nd\", -2.5e-1,\ne, 7,\n",
                "\"v\" \"id\"\n\"1\" 1234.5 5\n\"2\" -0.25 6\n\"3\" 7 7\n",
                "\"v\",\"id\"\n\"1\",1234.5,5\n\"2\",-0.25,6\n\"3\",7,7\n",
                "# time v\n1 1234.5\n2 -0.25\n3 7\n",
                "# time,v\n1,1234.5\n2,-0.25\n3,7\n",
                "time (s) v (kg)\n1 1234.5\n2 -0.25\n3 7\n",
                "name of site v\na 1234.5\nb -0.25\nc 7\n",
                "| n | v |\n|---|--:|\n| a | 1234.5 |\n| b | -0.25 |\n| c | 7 |\n",
                "Price,v\nTicker,ABC\nDate,\n2025-03-01,1234.5\n2025-03-02,-0.25\n2025-03-03,7\n",
                "time,v\n1,1234.5\n2,-0.25\ntime,v\n3,7\n",
                "n;v\na;CHF 1'234.50\nb;CHF -0.25\nc;CHF 7\n",
                "n;v\na;1.234,50+\nb;0,25-\nc;7,00+\n",
                "n,v\na,\" $  1,234.50 \"\nb, $(0.25)\nc, $7.00 \n",
                " t | v\n---+---\n 1 | 1234.5\n 2 | -0.25\n 3 | 7\n(3 rows)\n",
                "array([1234.5, -0.25, 7.])",
                "1234,5 -0,25 7",
                "1234,5; -0,25; 7",
                "nums = [1234.5,\n -0.25, 7]",
            })
    void shapesOfTheSameData(String text) {
        assertThat(read(text).values()).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "ISO-8859-1,false"})
    void encodings(String charset, boolean marked) {
        byte[] bytes = ((marked ? "\uFEFF" : "") + " Größe ;n\r\n1234,5;1\r\n-0,25;2\r\n7;3\r\n")
                .getBytes(Charset.forName(charset));
        assertThat(read(bytes, false, CsvOptions.GUESS.with(Setting.VALUE, "größe"))
                        .values())
                .isEqualTo(CLEAN);
    }

    @Test
    void missingMarksAreGapsButNanIsNot() {
        Read read = read("n,v\na,1\nb,\nc,NA\nd,***\ne,#N/A\nf,null\ng,NaN\nh,2\n");
        assertThat(read.values()).map(Gap::is).containsExactly(false, true, true, true, true, true, false, false);
        assertThat(read.findings().remarks())
                .anyMatch(remark -> remark.startsWith("5 cells are missing, first on line 3"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2025-03-12|2025-03-13",
                "2025-03-12T10:00:00Z|2025-03-13T12:00:00+02:00",
                "2025-03-12 10:00:00.5|2025-03-13 10:00:00.500",
                "12/03/2025|13/03/2025",
                "3/12/2025 1:00 PM|3/13/2025 13:00",
                "01.03.25|02.03.25",
                "28 Feb 2025|Mar 1, 2025",
                "2025-03-29 12:00:00 CET|2025-03-30 13:00:00 CEST",
                "2025-03-29T12:00+01:00[Europe/Berlin]|2025-03-30T13:00+02:00[Europe/Berlin]",
                "12/Mar/2025:10:00:00 -0700|13/Mar/2025:10:00:00 -0700",
                "Tue Mar  4 10:00:00 UTC 2025|Wed Mar  5 10:00:00 UTC 2025",
                "20250312T100000Z|20250313T110000+0100",
                "12.03.2025 24:00|14.03.2025 00:00",
                "12.03.2025 10:00 Uhr|13.03.2025 10:00 Uhr",
                "01:00:00|25:00:00",
                "0 days 01:00:00|1 days 01:00:00",
                "1741773600|1741860000",
                "1741773600000|1741860000000",
                "20250304100050|20250305100050",
                "0.25|86400.250000000",
            })
    void timesADayApart(String times) {
        assertThat(read(timed(times), true, CsvOptions.GUESS.with(Setting.VALUE, "v"))
                        .seconds())
                .containsExactly(0L, 86_400L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Date,Time,v\n2025-03-12,10:00:00,1\n2025-03-13,10:00:10,2\n",
                "Zeit;Datum;v\n10:00;12.03.2025;1\n10:00:10;13.03.2025;2\n",
                "2025-03-12 10:00:00 1\n2025-03-13 10:00:10 2\n",
                "time v\n2025-03-12 10:00:00 1\n2025-03-13 10:00:10 2\n",
            })
    void aClockTakesItsDateFromTheColumnBesideIt(String text) {
        assertThat(read(text, true, CsvOptions.GUESS).seconds()).containsExactly(0L, 86_410L);
    }

    @Test
    void utf16WithoutAMarkIsAskedAbout() {
        byte[] bytes = "v\n1234.5\n-0.25\n7".getBytes(StandardCharsets.UTF_16LE);
        assertThatThrownBy(() -> read(bytes, false, CsvOptions.GUESS))
                .isInstanceOfSatisfying(ReadingQuestion.class, question -> {
                    String encoding = question.answers().get(0).value();
                    assertThat(read(bytes, false, CsvOptions.GUESS.with(Setting.ENCODING, encoding))
                                    .values())
                            .isEqualTo(CLEAN);
                });
    }

    @Test
    void nanosecondsSince1970AreExact() {
        Read read = read(
                "time,v\n1741773600000000001,1\n1741773602000000000,1\n",
                true,
                CsvOptions.GUESS.with(Setting.TIME_UNIT, "ns"));
        assertThat(read.seconds()).containsExactly(0L, 1L);
    }

    @Test
    void aFirstRowOfMissingMarksIsNoHeading() {
        assertThat(read("date,v\nNA,NA\n2025-03-01,1\n").values()).map(Gap::is).containsExactly(true, false);
    }

    @Test
    void theHeaderEndsABlockOfDetails() {
        assertThat(read("Station,Nord\nOwner,City\nModel,X\nday,temp\n2025-03-01,1\n")
                        .findings()
                        .flags())
                .contains("--header-line 4", "--value temp");
    }

    @Test
    void yearsCanNameColumns() {
        assertThat(read("land,2020,2021\na,1,2\nb,3,4\n", false, CsvOptions.GUESS.with(Setting.VALUE, "3"))
                        .values())
                .containsExactly(2.0, 4.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"v\nERR\nERR\n1\n2\n", "time,v\n1,ERR\n2,WAIT\n3,1\n4,2\n", "n,v\na,ERR\nb,ERR\nc,1\nd,2\n"})
    void faultyFirstRowsAreNotTakenForTheHeader(String text) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOfSatisfying(
                        ReadingQuestion.class,
                        question -> assertThat(question.line()).isEqualTo(2));
    }

    @Test
    void numbersOfOtherPrograms() {
        assertThat(read("n,v\na,-nan(ind)\nb,-1.#INF\nc, $-  \n").values())
                .containsExactly(Double.NaN, Double.NEGATIVE_INFINITY, 0.0);
    }

    @Test
    void whatIsAmbiguousIsAsked() {
        Map.of(
                        timed("01/02/2024|01/03/2024"),
                        Setting.DATE_ORDER,
                        "time;v\n1;1,234\n2;2,500\n",
                        Setting.DECIMAL,
                        "time,v\n45730,1\n",
                        Setting.TIME_UNIT,
                        "time,v\n2,1\n1,1\n",
                        Setting.SORT,
                        "time,a,b\n1,2,3\n",
                        Setting.VALUE,
                        "time,v\n1,1\n2,2\n3,broken\n",
                        Setting.MISSING,
                        "time,v\n1,1\nTotal,1\n3,1\n",
                        Setting.SKIP)
                .forEach((text, setting) -> assertThatThrownBy(() -> read(text, true, CsvOptions.GUESS))
                        .isInstanceOfSatisfying(ReadingQuestion.class, question -> {
                            assertThat(question.setting()).isEqualTo(setting);
                            assertThat(question.asComplaint("f").describe()).contains(setting.flag());
                            CsvOptions answered = CsvOptions.GUESS.answer(
                                    setting, question.answers().get(0).value());
                            assertThat(read(text, true, answered).values()).isNotEmpty();
                        }));
    }

    @Test
    void aListMayBeLongerThanTheSample() {
        assertThat(read("nums = [" + "-10000,".repeat(99_999) + "7]").values())
                .hasSize(100_000)
                .endsWith(7.0);
    }

    @Test
    void aLateRowSettlesTheDateOrder() {
        String text = timed("01/02/2024|".repeat(1500) + "13/02/2024");
        assertThat(read(text, true, CsvOptions.GUESS).seconds()).endsWith(12 * 86_400L);
    }

    @Test
    void badRowsNameTheirLine() {
        Map.of(
                        "time,v\n1,1\n2,1,5\n3,1\n",
                        "f:3: This row has 3 cells",
                        "time,v\n1,1\n2,\"1\n3,1\n",
                        "f:3: A quote opens",
                        "time,v\n1,1\n,2\n",
                        "f:3: This row has no time",
                        "time,v\n1,1e999\n",
                        "f:2: \"1e999\" is too large",
                        timed("2025-03-12T10:00:00|2025-03-12T11:00:00Z"),
                        "f:3: ",
                        "PK\3\4",
                        "f: This is not a text file",
                        "",
                        "f: There is nothing")
                .forEach((text, message) -> assertThatThrownBy(() -> read(text, true, CsvOptions.GUESS))
                        .isInstanceOf(BadInput.class)
                        .hasMessageStartingWith(message));
    }

    @Property(seed = "4", tries = 40)
    void everyDoubleReadsBack(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> cells = Stream.generate(
                        () -> BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(30) - 5))
                .map(number -> random.nextBoolean() ? number.toString() : number.toPlainString())
                .limit(50)
                .toList();
        assertThat(read("v\n" + String.join("\n", cells), false, CsvOptions.GUESS.with(Setting.NUMBERS, "double"))
                        .values())
                .isEqualTo(cells.stream().map(Double::valueOf).toList());
    }
}
