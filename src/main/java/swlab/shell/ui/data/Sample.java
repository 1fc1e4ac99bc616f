package swlab.shell.ui.data;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Setting;
import swlab.feature.data.Rolling;

/**
 * Made-up data to try the screen on. The wrong results in some samples are computed by loops that really are faulty.
 */
enum Sample {
    FLOW,
    NOISE,
    HOMEWORK,
    SENSOR,
    SHOP,
    MILLION;

    private static final LocalDateTime START = LocalDateTime.of(2025, 3, 17, 6, 0);

    String title() {
        return Messages.of(Sample.class).get("sample." + name().toLowerCase(Locale.ROOT));
    }

    static boolean made(Request request) {
        return request.source().file() == null
                && Stream.of(values()).anyMatch(sample -> sample.title().equals(request.name()));
    }

    Request request() {
        Random random = new Random(0);
        return switch (this) {
            case FLOW ->
                request(withRunningTotal("litres,my_sum", flow(random), 20, 1), "sum", "20")
                        .with(Setting.CHECK, "my_sum");
            case NOISE -> request(noise(random, 1_800), "max", "30s");
            case HOMEWORK -> homework();
            case SENSOR ->
                request(withRunningTotal("celsius,my_mean", sensor(random), 12, 12), "mean", "12")
                        .with(Setting.CHECK, "my_mean");
            case SHOP -> request(shop(random), "mean", "7d");
            case MILLION -> request(noise(random, 1_000_000), "mean", "1h");
        };
    }

    private Request request(String text, String aggregation, String window) {
        return Request.of(CsvSource.of(title(), text), Rolling.of(aggregation, window));
    }

    /** A pump that runs, and then stands still. */
    private static double[] flow(Random random) {
        return IntStream.range(0, 360)
                .mapToDouble(row -> row % 120 >= 80
                        ? 0
                        : Math.round(400 * Math.sin(Math.PI * (row % 120) / 80) + 90 * random.nextDouble()) / 100.0)
                .toArray();
    }

    private static double[] sensor(Random random) {
        return IntStream.range(0, 288)
                .mapToDouble(row -> row == 130
                        ? Double.NaN
                        : Math.round(140 - 60 * Math.cos(row * Math.PI / 144) + 8 * random.nextGaussian()) / 10.0)
                .toArray();
    }

    private static String withRunningTotal(String header, double[] values, int window, int divisor) {
        StringBuilder csv = new StringBuilder(header).append('\n');
        double total = 0;
        for (int row = 0; row < values.length; row++) {
            total -= row >= window ? values[row - window] : 0;
            total += values[row];
            csv.append(Digits.of(values[row]))
                    .append(',')
                    .append(row + 1 < window ? "" : Digits.of(total / divisor))
                    .append('\n');
        }
        return csv.toString();
    }

    /** Street noise once a second, with passing cars. */
    private static String noise(Random random, int rows) {
        StringBuilder csv = new StringBuilder("time,decibels\n");
        double car = 0;
        for (int row = 0; row < rows; row++) {
            Cancellation.check();
            car = random.nextInt(110) == 0 ? 8 + 22 * random.nextDouble() : car * 0.85;
            long tenths = Math.round(10 * (46 + 6 * Math.sin(row * Math.PI / 43_200) + car + random.nextGaussian()));
            DateTimeFormatter.ISO_LOCAL_DATE_TIME.formatTo(START.plusSeconds(row), csv);
            csv.append(',').append(tenths / 10).append('.').append(tenths % 10).append('\n');
        }
        return csv.toString();
    }

    /** As a German spreadsheet saves it, with Sundays missing. */
    private static String shop(Random random) {
        StringBuilder csv = new StringBuilder("Tagesumsatz 2025\n\nDatum;Umsatz\n");
        for (int day = 0; day < 120; day++) {
            double takings = 900 + 4 * day + (day % 7 == 5 ? 700 : 0) + 300 * random.nextDouble();
            csv.append(DateTimeFormatter.ofPattern("dd.MM.yyyy;", Locale.ROOT).format(START.plusDays(day)))
                    .append(day % 7 == 6 ? "-" : String.format(Locale.GERMANY, "%,.2f €", takings))
                    .append('\n');
        }
        return csv.toString();
    }

    /** A solution that forgets to drop the front of its deque. */
    private Request homework() {
        int[] nums = {1, 3, -1, -3, 5, 3, 2, 1, 0, 7};
        int[] output = IntStream.range(2, nums.length)
                .map(i -> Arrays.stream(nums, 0, i + 1).max().orElseThrow())
                .toArray();
        return request(Arrays.toString(nums), "max", "3").withList(Arrays.toString(output));
    }
}
