// The Senet engine from C#. Put this file among a project's scripts, and the program senet-engine beside
// its assembly. Each engine is a child process, so nothing native is loaded.
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Senet
{
    /// <summary>The engine refused a request, or has died. The message names the cause.</summary>
    public sealed class SenetException : Exception
    {
        /// <summary>Wraps the cause that the engine gave.</summary>
        public SenetException(string cause) : base(cause) { }
    }

    /// <summary>A move that the rules allow.</summary>
    public sealed class LegalMove
    {
        /// <summary>Its name, such as "1x4".</summary>
        public string Move { get; }

        /// <summary>The position that it leads to.</summary>
        public string After { get; }

        internal LegalMove(string text)
        {
            string[] parts = text.Trim().Split(new[] { ' ' }, 2);
            Move = parts[0];
            After = parts[1];
        }
    }

    /// <summary>The moves of one throw.</summary>
    public sealed class LegalThrow
    {
        /// <summary>The number thrown.</summary>
        public int Throw { get; }

        /// <summary>How likely it is, from 0 to 1.</summary>
        public double Odds { get; }

        /// <summary>Its moves, from the lowest square up.</summary>
        public IReadOnlyList<LegalMove> Moves { get; }

        internal LegalThrow(string text)
        {
            string[] parts = text.Trim().Split(':'), heading = parts[0].Split(' ');
            Throw = int.Parse(heading[0], CultureInfo.InvariantCulture);
            Odds = double.Parse(heading[1], CultureInfo.InvariantCulture);
            Moves = parts[1].Split(';').Select(move => new LegalMove(move)).ToArray();
        }
    }

    /// <summary>A Senet opponent with settings of its own. Any thread may use it.</summary>
    public sealed class Engine : IDisposable
    {
        const string Remedy = "put senet-engine beside the assembly, or give its path as program";

        readonly Process child;
        readonly object turn = new object(), disposal = new object();
        volatile bool disposed;
        bool lost; // a reply never came, so the next could not be trusted

        /// <summary>Opens an engine for a rule set, such as "kendall,pieces=5", at a level.</summary>
        /// <param name="rules">A name and options.</param>
        /// <param name="level">From "random" to "perfect".</param>
        /// <param name="net">A network or an opponent file from `senet train`.</param>
        /// <param name="db">A folder of tables from `solve`.</param>
        /// <param name="program">The path of senet-engine, or of senet, if it is not beside the assembly.</param>
        public Engine(string rules = "standard", string level = "hard", string net = "", string db = "", string program = "")
        {
            child = Run(string.IsNullOrEmpty(program) ? FindProgram() : program);
            try
            {
                using (Process host = Process.GetCurrentProcess()) Request("parent " + host.Id);
                Request("net " + net);
                Request("db " + db);
                Request("rules " + rules);
                Request("level " + level);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>Returns the reply to a line of the protocol, which may be "error CAUSE".</summary>
        public string Ask(string line)
        {
            line = (line ?? "").TrimEnd('\r', '\n');
            if (line.IndexOfAny(new[] { '\r', '\n' }) >= 0) return "error the request has a line break in it: ask one line at a time";
            lock (turn)
            {
                string reply = disposed || lost ? "" : Exchange(Encoding.UTF8.GetBytes(line + "\n"));
                return disposed ? "error the engine is not open" : lost ? "error the engine has died" : reply;
            }
        }

        /// <summary>Returns the position that a game starts from.</summary>
        public string Start() => Request("start");

        /// <summary>Returns every throw with its legal moves, or none if the game is over. It runs no search.</summary>
        public IReadOnlyList<LegalThrow> Moves(string position) =>
            Request($"legal {position}").Split('|').Where(text => text != "none").Select(text => new LegalThrow(text)).ToArray();

        /// <summary>Returns the move for a throw, such as "9-11", "1x4", "28-off" or "pass".</summary>
        public string Best(string position, int thrown) => Request($"best {position} {thrown}");

        /// <summary>Returns the winning chance and the ranked moves, as JSON.</summary>
        public string Analyze(string position) => Request($"analyze {position}");

        /// <summary>Returns the position after a turn such as "3:1x4".</summary>
        public string After(string position, string turn) => Request($"after {position} {turn}");

        /// <summary>Returns the index of the position that is best for "c" or "s".</summary>
        public int Pick(string side, IEnumerable<string> positions) => int.Parse(Request($"pick {side} {Listed(positions)}"));

        /// <summary>Returns what Pick goes by: how good each position is for "c" or "s", from 0 to 1.</summary>
        public double[] Scores(string side, IEnumerable<string> positions) =>
            Request($"scores {side} {Listed(positions)}").Split(' ').Select(score => double.Parse(score, CultureInfo.InvariantCulture)).ToArray();

        /// <summary>Returns the engine's release.</summary>
        public string Version() => Request("version");

        /// <summary>Releases the engine, and stops its search.</summary>
        public void Dispose()
        {
            lock (disposal)
            {
                if (disposed) return;
                disposed = true;
            }
            try { child.Kill(); }
            catch (Exception e) when (e is InvalidOperationException || e is Win32Exception) { } // it has ended already
            child.WaitForExit();
            lock (turn)
            {
                try { child.StandardInput.Dispose(); }
                catch (IOException) { } // it tried to flush
                child.StandardOutput.Dispose();
                child.Dispose();
            }
        }

        static string FindProgram()
        {
            string ending = Path.DirectorySeparatorChar == '\\' ? ".exe" : "", assembly = typeof(Engine).Assembly.Location;
            return new[] { AppDomain.CurrentDomain.BaseDirectory, assembly == "" ? "" : Path.GetDirectoryName(assembly) }
                .Concat((Environment.GetEnvironmentVariable("PATH") ?? "").Split(Path.PathSeparator))
                .Where(folder => Path.IsPathRooted(folder)) // never the current folder, where Process would look
                .SelectMany(folder => new[] { "senet-engine", "senet" }.Select(name => Path.Combine(folder + "", name + ending)))
                .FirstOrDefault(File.Exists) ?? throw new SenetException("cannot find the program: " + Remedy);
        }

        static Process Run(string program)
        {
            var start = new ProcessStartInfo(program, "child")
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                StandardOutputEncoding = new UTF8Encoding(false),
            };
            var process = new Process { StartInfo = start };
            try { process.Start(); }
            catch (Win32Exception e)
            {
                throw new SenetException($"cannot start {program}: {Remedy} ({e.Message})");
            }
            return process;
        }

        static string Listed(IEnumerable<string> positions) => string.Concat(positions.Select(p => p.Replace(';', ',') + ";"));

        string Exchange(byte[] request)
        {
            lost = true;
            try
            {
                child.StandardInput.BaseStream.Write(request, 0, request.Length);
                child.StandardInput.BaseStream.Flush();
                var reply = child.StandardOutput.ReadLine();
                lost = reply == null;
                return reply ?? "";
            }
            catch (IOException) { return ""; }
        }

        string Request(string line)
        {
            const string refusal = "error ";
            string reply = Ask(line);
            if (reply.StartsWith(refusal, StringComparison.Ordinal)) throw new SenetException(reply.Substring(refusal.Length));
            return reply;
        }
    }
}
