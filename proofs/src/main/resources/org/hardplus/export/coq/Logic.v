(* The rule [logic]: the values that truth tables force on formulas in normal form. *)
From Coq Require Import List.
From Hardplus Require Import Terms Evaluation.
Import ListNotations.

(* The atoms whose value is known, as a search tree. *)
Inductive assignment := Empty | Holds (smaller : assignment) (t : term) (b : bool) (greater : assignment).

Fixpoint assigned t known :=
  match known with
  | Empty => None
  | Holds l u b r => match compare t u with Eq => Some b | Lt => assigned t l | Gt => assigned t r end
  end.

Fixpoint assign t b known :=
  match known with
  | Empty => Holds Empty t b Empty
  | Holds l u c r =>
      match compare t u with Lt => Holds (assign t b l) u c r | _ => Holds l u c (assign t b r) end
  end.

Fixpoint forced known t : option bool :=
  match t with
  | Truth b => Some b
  | Op1 Not a => negation (forced known a)
  | Op2 And a b =>
      match assigned t known with
      | None => conjunction (forced known a) (fun _ => forced known b)
      | found => found
      end
  | _ => assigned t known
  end.

(* With the pairs that are not both true. [None] is a contradiction. *)
Definition state := option (assignment * list (term * term)).

Definition learn (b : bool) t (then_ : state -> state) (s : state) : state :=
  do (known, waiting) <- s;
  match assigned t known with
  | Some c => if Bool.eqb b c then s else None
  | None => then_ (Some (assign t b known, waiting))
  end.

Definition wait pair (s : state) : state := do (known, waiting) <- s; Some (known, pair :: waiting).

Fixpoint suppose (b : bool) t (s : state) : state :=
  match t with
  | Truth c => if Bool.eqb b c then s else None
  | Op1 Not a => suppose (negb b) a s
  | Op2 And x y => learn b t (if b then fun s => suppose true y (suppose true x s) else wait (x, y)) s
  | _ => learn b t (fun s => s) s
  end.

(* Goes once through the pairs, and tells whether anything was forced. *)
Fixpoint sweep pairs (s : state) (changed : bool) : state * bool :=
  match pairs, s with
  | (x, y) :: rest, Some (known, _) =>
      match forced known x, forced known y with
      | Some false, _ | _, Some false => sweep rest s changed
      | Some true, _ => sweep rest (suppose false y s) true
      | _, Some true => sweep rest (suppose false x s) true
      | _, _ => if equal x y then sweep rest (suppose false x s) true
                else sweep rest (wait (x, y) s) changed
      end
  | _, _ => (s, changed)
  end.

Fixpoint contradictory (rounds : nat) (s : state) : bool :=
  match s, rounds with
  | None, _ => true
  | Some (known, waiting), S fewer =>
      let (next, changed) := sweep waiting (Some (known, [])) false in
      if changed then contradictory fewer next else false
  | _, O => false
  end.

Definition by_logic premises conclusion :=
  contradictory fuel (fold_right (suppose true) (suppose false conclusion (Some (Empty, []))) premises).

Section Soundness.
  Context (e : env).

  Let says b t := decides (Some b) (prop t e).
  Let apart (pair : term * term) := ~ (prop (fst pair) e /\ prop (snd pair) e).

  Fixpoint right known :=
    match known with Empty => True | Holds l t b r => right l /\ says b t /\ right r end.

  Definition possible (s : state) :=
    match s with Some (known, waiting) => right known /\ Forall apart waiting | None => False end.

  Lemma assigned_ok t known : right known -> decides (assigned t known) (prop t e).
  Proof.
    induction known; cbn [assigned right]; [easy |]; intros (? & ? & ?).
    destruct compare eqn:E; auto; now apply compare_Eq in E as ->.
  Qed.

  Lemma assign_ok t b known : says b t -> right known -> right (assign t b known).
  Proof. induction known; cbn [assign]; [| destruct compare]; cbn [right]; tauto. Qed.

  Lemma forced_ok known t : right known -> decides (forced known t) (prop t e).
  Proof.
    intro K; induction t; try destruct o; try (now apply assigned_ok); cbn [forced].
    - destruct b; cbn; tauto.
    - now apply negation_ok.
    - pose proof (assigned_ok (Op2 And t1 t2) _ K); destruct assigned; [easy |].
      now apply conjunction_ok.
  Qed.

  Lemma learn_ok b t next s :
    says b t -> (forall s, possible s -> possible (next s)) -> possible s -> possible (learn b t next s).
  Proof.
    intros T N; destruct s as [[known waiting] |]; [intros [K W] | easy]; cbn [learn].
    pose proof (assigned_ok t _ K); destruct assigned as [c |].
    - destruct b, c; cbn in *; tauto.
    - apply N; split; auto using assign_ok.
  Qed.

  Lemma wait_ok pair s : apart pair -> possible s -> possible (wait pair s).
  Proof. destruct s as [[] |]; cbn; intuition. Qed.

  Lemma suppose_ok t : forall b s, says b t -> possible s -> possible (suppose b t s).
  Proof.
    induction t; intros c state T S; try destruct o; try (now apply learn_ok); cbn [suppose].
    - destruct b, c; cbn in *; tauto.
    - apply IHt; [| easy]; destruct c; [exact T | exact (Classical_Prop.NNPP _ T)].
    - apply learn_ok; auto; destruct c; intros; [destruct T; auto | now apply wait_ok].
  Qed.

  Lemma sweep_ok pairs : Forall apart pairs ->
    forall s changed, possible s -> possible (fst (sweep pairs s changed)).
  Proof.
    induction 1 as [| [x y] rest A _ IH]; [easy |]; intros [[known waiting] |] changed S; [| easy].
    pose proof (forced_ok known x (proj1 S)) as X; pose proof (forced_ok known y (proj1 S)) as Y.
    cbn [sweep]; destruct (forced known x) as [[] |], (forced known y) as [[] |]; try look;
      apply IH; auto using wait_ok; apply suppose_ok; auto; unfold apart in A; cbn in *; tauto.
  Qed.

  Lemma contradictory_ok n : forall s, possible s -> contradictory n s = false.
  Proof.
    induction n; intros [[known waiting] |]; try easy; intros [K W]; cbn [contradictory].
    pose proof (sweep_ok _ W (Some (known, [])) false (conj K (Forall_nil _))).
    destruct sweep as [next []]; auto.
  Qed.

  Lemma by_logic_ok premises conclusion :
    by_logic premises conclusion = true -> Forall (fun t => prop t e) premises -> prop conclusion e.
  Proof.
    intros B P; apply Classical_Prop.NNPP; intro N; unfold by_logic in B.
    rewrite contradictory_ok in B; [easy | clear B].
    induction P; cbn [fold_right]; apply suppose_ok; cbn; auto.
  Qed.
End Soundness.
