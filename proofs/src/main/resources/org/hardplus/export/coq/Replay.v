(* Takes a certificate through the rules, and ties its terms to the statements of Theorems.v. *)
From Coq Require Import QArith Reals List Bool FunctionalExtensionality.
From Hardplus Require Import Operations Terms Substitution Ranges NormalForm Combination Rules.
Import ListNotations.

(** * What a statement says *)

(* Writes a power with a small literal exponent as Coq's own. *)
Fixpoint display t :=
  match t with
  | Op1 o a => Op1 o (display a)
  | Op2 o a b =>
      match o, b with
      | Power, Lit (Zpos n # 1) =>
          if (n <=? 100)%positive then Op1 (Raise n) (display a) else Op2 o (display a) b
      | _, _ => Op2 o (display a) (display b)
      end
  | Op3 o a b c => Op3 o (display a) (display b) (display c)
  | App s f a => App s (display f) (display a)
  | Lam b => Lam (display b)
  | _ => t
  end.

Lemma display_ok t : forall e r, den (display t) e r = den t e r.
Proof.
  induction t; intros; try (cbn [display den]; now rewrite ?IHt, ?IHt1, ?IHt2, ?IHt3).
  - assert (H : den (Op2 o (display t1) (display t2)) e r = den (Op2 o t1 t2) e r)
      by (cbn [den]; now rewrite IHt1, IHt2).
    destruct o; try exact H; destruct t2 as [| [[] []] | | | | | |]; try exact H.
    cbn [display]; destruct Pos.leb; [| exact H].
    cbn [den arg1 arg2 res1 res2 mean1 mean2]; rewrite IHt1; f_equal; symmetry.
    apply (power_whole _ (Zpos p)).
  - destruct r; try easy; cbn [display den]; extensionality x; apply IHt.
Qed.

(* The Coq definition for which a def stands. *)
Inductive meant := Meant (s : sort) (x : D s).

Definition base (meanings : tree meant) : env := fun v =>
  match v with
  | Def k => match get meanings k with Some (Meant s x) => inj s x | None => default end
  | _ => default
  end.

(* This calculates to the statement as Theorems.v has it. *)
Definition holds meanings t : Prop := prop (display t) (base meanings).

Fixpoint map_tree {A B} (f : A -> B) (t : tree A) : tree B :=
  match t with Leaf => Leaf | Node l x r => Node (map_tree f l) (option_map f x) (map_tree f r) end.

Lemma get_map {A B} (f : A -> B) t : forall k, get (map_tree f t) k = option_map f (get t k).
Proof. induction t; intros []; cbn; auto. Qed.

Definition closed := without (fun v => match v with Def _ => false | _ => true end).

Fixpoint all_closed (defs : tree definition) :=
  match defs with
  | Leaf => true
  | Node l x r =>
      all_closed l && all_closed r && match x with Some d => closed (sort_of d) (body_of d) | None => true end
  end.

Lemma all_closed_ok defs : forall k d,
  all_closed defs = true -> get defs k = Some d -> closed (sort_of d) (body_of d) = true.
Proof. induction defs; [easy |]; cbn; intros [] d [[]%andb_prop ?]%andb_prop; eauto; now intros ->. Qed.

(* Each Coq definition is what the body of its def means. *)
Definition agree meanings defs :=
  map_tree (fun d => Meant (sort_of d) (den (display (body_of d)) (base meanings) (sort_of d))) defs
  = meanings /\ all_closed defs = true.

Global Strategy expand [holds display den base inj cast push real mean1 mean2 mean3 D map_tree].

(** * Certificates *)

Definition nth_of {A} (t : tree A) n := get t (N.succ_pos n).
Definition row_of rows n := match nth_of rows n with Some t => t | None => zero end.

Fixpoint fill rows t :=
  match t with
  | Var (Row n) => row_of rows n
  | Op1 o a => Op1 o (fill rows a)
  | Op2 o a b => Op2 o (fill rows a) (fill rows b)
  | Op3 o a b c => Op3 o (fill rows a) (fill rows b) (fill rows c)
  | App s f a => App s (fill rows f) (fill rows a)
  | Lam b => Lam (fill rows b)
  | _ => t
  end.

Fixpoint filled (terms : list term) (n : positive) rows :=
  match terms with [] => rows | t :: rest => filled rest (Pos.succ n) (put rows n (fill rows t)) end.

(* The lists come in pieces, since Coq reads a long one slowly. *)
Record certificate := Certificate { rows : list (list term); steps : list (list step) }.

(* What the step with this number has to show. *)
Inductive goal := Goal_at (step : N) (statement : term).

Inductive outcome := Accepted | Rejected_at_step (step : N) | Not_shown_by_step (step : N) | Not_closed.

(* Whether b is a, with conditions of definedness left out or something in place of "false". *)
Fixpoint weakens (depth : nat) a b :=
  match depth with
  | O => false
  | S less =>
      let alike o := match as2 o a, as2 o b with
                     | Some (p, x), Some (q, y) => if equal p q then weakens less x y else false
                     | _, _ => false
                     end in
      if equal a b || equal a (Truth false) || equal b (Truth true) then true else
      match a with
      | Op2 And _ x => if alike And then true else weakens less x b
      | Op2 Implies _ _ => alike Implies
      | Op1 ((All _ | AllIn _) as o) (Lam x) =>
          match (do f <- as1 o b; as_lam f) with Some y => weakens less x y | None => false end
      | _ => false
      end
  end.

Lemma weakens_ok n : forall a b e, weakens n a b = true -> prop a e -> prop b e.
Proof.
  induction n; [easy |]; intros a b e; cbn [weakens]; cbv zeta.
  destruct (equal a b) eqn:E; [now apply equal_eq in E as -> | clear E].
  destruct (equal a (Truth false)) eqn:E; [now apply equal_eq in E as -> | clear E].
  destruct (equal b (Truth true)) eqn:E; [now apply equal_eq in E as -> | clear E]; cbn [orb].
  destruct a; try easy; destruct o; try easy.
  1-2: destruct a; try easy; repeat (look; try easy); meaning; eauto.
  all: change (as2 _ (Op2 _ a1 a2)) with (Some (a1, a2)); cbv iota; repeat look; try easy;
    try (destruct (weakens n a2 t0) eqn:W); intros; meaning; try easy; intuition eauto.
  all: match goal with H : weakens _ _ _ = true |- _ => apply (IHn _ _ e H); assumption end.
Qed.

Section Check.
  Context (outer : functions) (defs : tree definition) (givens : list term).

  Fixpoint derive table (steps : list step) (n : N) (done : tree sequent) : tree sequent + N :=
    match steps with
    | [] => inl done
    | s :: rest =>
        match apply_rule outer defs givens (row_of table) (fill table) (nth_of done) s with
        | Some shown => derive table rest (N.succ n) (put done (N.succ_pos n) shown)
        | None => inr n
        end
    end.

  (* A statement may name the values at a point, with [let]. *)
  Definition reaches done n t :=
    match nth_of done n with
    | Some (Sequent [] shown _) => weakens fuel shown (substitute (fun v _ => Var v) Form t)
    | _ => false
    end.

  Fixpoint judge done goals :=
    match goals with
    | [] => Accepted
    | Goal_at n t :: rest => if reaches done n t then judge done rest else Not_shown_by_step n
    end.

  Definition check c goals :=
    if forallb (closed Form) givens then
      match derive (filled (concat (rows c)) 1 Leaf) (concat (steps c)) 0 Leaf with
      | inl done => judge done goals
      | inr n => Rejected_at_step n
      end
    else Not_closed.

  Context (meanings : tree meant).

  Definition all_hold := fold_right (fun t rest => holds meanings t /\ rest) True.

  Let good (e : env) := forall k, e (Def k) = base meanings (Def k).

  Lemma closed_ok r t e : closed r t = true -> good e -> den t e r = den (display t) (base meanings) r.
  Proof. intros C G; rewrite display_ok; apply (without_ok _ _ _ _ _ C); intros []; easy. Qed.

  Lemma agree_world : agree meanings defs -> world defs good.
  Proof.
    intros [M C]; split; [now intros x e G k; apply G |]; intros e k d G K.
    rewrite G, closed_ok; eauto using all_closed_ok.
    apply (f_equal (fun t => get t k)) in M; rewrite get_map, K in M.
    unfold base at 1; rewrite <- M; apply inj_same.
  Qed.

  Theorem check_ok c goals : sound outer -> agree meanings defs -> check c goals = Accepted ->
    all_hold givens -> all_hold (map (fun '(Goal_at _ t) => t) goals).
  Proof.
    intros O W%agree_world C H; unfold check in C; destruct forallb eqn:F; [| easy].
    set (table := filled _ _ _) in C; destruct derive as [done |] eqn:E; [| easy].
    set (fine done := forall i p, nth_of done i = Some p -> valid defs (row_of table) good p).
    assert (V : fine done).
    { assert (L : fine Leaf) by easy; revert L E; generalize (@Leaf sequent), 0%N.
      induction (concat (steps c)) as [| s rest IH]; intros t n L; cbn [derive]; [now intros [= <-] |].
      destruct apply_rule eqn:A; [| easy]; apply IH; intros i p [-> | G]%get_put; [| exact (L i p G)].
      revert A; apply apply_rule_ok; auto; intros u e I G.
      rewrite closed_ok; [| exact (proj1 (forallb_forall _ _) F u I) | easy].
      clear - H I; induction givens; [easy |]; destruct H, I as [<- |]; auto. }
    clear E; induction goals as [| [n t] rest IH]; [easy |]; cbn [judge] in C.
    destruct reaches eqn:R; [| easy]; split; [| now apply IH].
    unfold reaches in R; destruct nth_of as [[[]] |] eqn:N; try discriminate R.
    unfold holds; rewrite display_ok, <- (substitute_ok (fun v _ => Var v) Form t (base meanings)) by easy.
    apply (weakens_ok _ _ _ _ R), (V _ _ N (base meanings) (fun _ => eq_refl)); intros ? [].
  Qed.
End Check.

(** * What generated files are written with *)

Lemma none {meanings} : all_hold meanings [].
Proof. exact I. Qed.

Lemma also {meanings t ts} : holds meanings t -> all_hold meanings ts -> all_hold meanings (t :: ts).
Proof. apply conj. Qed.

Lemma first {meanings t ts} : all_hold meanings (t :: ts) -> holds meanings t.
Proof. apply proj1. Qed.

Lemma later {meanings t ts} : all_hold meanings (t :: ts) -> all_hold meanings ts.
Proof. apply proj2. Qed.

(* Leaves it to Coq's kernel to run the check. *)
Ltac replay_with outer_ok agreement c goals :=
  lazymatch goal with
  | |- all_hold ?meanings ?givens -> _ =>
      refine (check_ok _ _ givens meanings c goals outer_ok agreement _)
  end.

Ltac accepted := abstract vm_cast_no_check (eq_refl Accepted).

(* A second run finds the step, for the message. *)
Ltac refused :=
  lazymatch goal with
  | |- ?checked = _ =>
      let found := eval vm_compute in checked in fail 1 "Coq does not accept the certificate:" found
  end.

Tactic Notation "replay" constr(agreement) constr(c) constr(goals) :=
  replay_with algebraic_sound agreement c goals; first [accepted | refused].

Definition b n := Var (Bound (N.to_nat n)).
Definition x n := Var (Free n).
Definition d k := Var (Def k).
Definition r n := Var (Row n).
Definition z n := Lit (n # 1).
Definition q n m := Lit (n # m).

(* The entry of a table with index i, as [entry] has it. *)
Fixpoint entries i (start : Z) ts :=
  match ts with
  | [] => zero
  | t :: rest => Op3 Branch (Op2 Equal i (z start)) t (entries i (start + 1) rest)
  end.

(* With no implicit argument to infer, Coq reads these faster than its own lists. *)
Module Lists.
  Notation "from[ ]" := (@nil N).
  Notation "from[ a ; .. ; b ]" := (@cons N a%N .. (@cons N b%N (@nil N)) ..).
  Notation "terms[ ]" := (@nil term).
  Notation "terms[ a ; .. ; b ]" := (@cons term a .. (@cons term b (@nil term)) ..).
  Notation "steps[ a ; .. ; b ]" := (@cons step a .. (@cons step b (@nil step)) ..).
End Lists.
