// See check.py.
using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

class Score {
    static void Main(string[] args) {
        Senet.Opponent opponent;
        try {
            opponent = new Senet.Opponent(File.ReadAllBytes(args[0]));
        } catch (InvalidDataException error) {
            Console.WriteLine("refused: " + error.Message);
            return;
        }
        var boards = Console.In.ReadToEnd().Trim().Split('\n').Select(line => line.Split(' ').Select(int.Parse).ToArray()).ToList();
        var clock = Stopwatch.StartNew();
        var scores = boards.Select(board => {
            try {
                return opponent.Score(board.Skip(1).Take(board[0]), board.Skip(1 + board[0]));
            } catch (ArgumentException) {
                return -1;
            }
        }).ToList();
        scores.Add(clock.Elapsed.TotalMilliseconds / boards.Count);
        foreach (double score in scores) Console.WriteLine(score.ToString(CultureInfo.InvariantCulture));
    }
}
